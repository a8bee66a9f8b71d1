//! The targets that post-processing draws into, which are kept from frame to frame.

use super::filter::Filter;
use super::texture::Target;

struct Layer {
    target: Target,
    size: [u32; 2],
    /// Whether it is being drawn into, so that a nested effect needs another.
    is_lent: bool,
    used_this_frame: bool,
}

#[derive(Default)]
pub(super) struct LayerPool {
    layers: Vec<Layer>,
}

impl LayerPool {
    /// A target of this size that nothing else is drawing into. Each side is from 1 to 8192.
    pub fn take(&mut self, size: [u32; 2]) -> Target {
        for layer in &mut self.layers {
            if layer.size == size && !layer.is_lent {
                layer.is_lent = true;
                layer.used_this_frame = true;
                return layer.target.clone();
            }
        }
        let target = Target::of_valid_size(size, Filter::Linear);
        self.layers.push(Layer {
            target: target.clone(),
            size,
            is_lent: true,
            used_this_frame: true,
        });
        target
    }

    pub fn give_back(&mut self, target: &Target) {
        for layer in &mut self.layers {
            if layer.target.texture().id == target.texture().id {
                layer.is_lent = false;
            }
        }
    }

    /// Between frames: drops the layers that the last frame had no use for. A frame without any
    /// post-processing drops none, so that an effect that comes and goes keeps its layer.
    pub fn sweep(&mut self) {
        if self.layers.iter().any(|layer| layer.used_this_frame) {
            self.layers.retain(|layer| layer.used_this_frame);
        }
        for layer in &mut self.layers {
            layer.is_lent = false;
            layer.used_this_frame = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layers_of_sizes_that_are_no_longer_used_are_dropped() {
        let mut pool = LayerPool::default();
        for side in 1..100 {
            pool.take([side, side]);
            pool.sweep();
        }
        assert_eq!(pool.layers.len(), 1);
    }
}
