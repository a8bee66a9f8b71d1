//! The targets that post-processing draws into, which are kept from frame to frame.

use super::filter::Filter;
use super::texture::Target;

struct PooledTarget {
    target: Target,
    size: [u32; 2],
    /// Whether it is being drawn into, so that a nested effect needs another.
    is_lent: bool,
    used_this_frame: bool,
}

#[derive(Default)]
pub(super) struct TargetPool {
    targets: Vec<PooledTarget>,
}

impl TargetPool {
    /// A target of this size that nothing else is drawing into. Each side is from 1 to 8192.
    pub fn take(&mut self, size: [u32; 2]) -> Target {
        for pooled in &mut self.targets {
            if pooled.size == size && !pooled.is_lent {
                pooled.is_lent = true;
                pooled.used_this_frame = true;
                return pooled.target.clone();
            }
        }
        let target = Target::of_valid_size(size, Filter::Linear);
        self.targets.push(PooledTarget {
            target: target.clone(),
            size,
            is_lent: true,
            used_this_frame: true,
        });
        target
    }

    pub fn give_back(&mut self, target: &Target) {
        for pooled in &mut self.targets {
            if pooled.target.texture().id == target.texture().id {
                pooled.is_lent = false;
            }
        }
    }

    /// Between frames: drops the targets that the last frame had no use for. A frame without any
    /// post-processing drops none, so that an effect that comes and goes keeps its target.
    pub fn sweep(&mut self) {
        if self.targets.iter().any(|pooled| pooled.used_this_frame) {
            self.targets.retain(|pooled| pooled.used_this_frame);
        }
        for pooled in &mut self.targets {
            pooled.is_lent = false;
            pooled.used_this_frame = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn targets_of_sizes_that_are_no_longer_used_are_dropped() {
        let mut pool = TargetPool::default();
        for side in 1..100 {
            pool.take([side, side]);
            pool.sweep();
        }
        assert_eq!(pool.targets.len(), 1);
    }
}
