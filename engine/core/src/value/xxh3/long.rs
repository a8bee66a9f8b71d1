//! XXH3-64 of a long input, with no seed, in AVX2. The words and the constants are those of xxHash's
//! specification.
//!
//! The input is cut into *stripes* of 64 bytes, and sixteen stripes are a *block*. Each stripe is
//! mixed with a piece of the *secret* and added to eight accumulators, which are *scrambled* after
//! each block. The last block, even a whole one, is not scrambled, and its last stripe is the input's
//! last 64 bytes.

use super::block::{BLOCK_BYTES, BlockSum};
use super::lanes::{Avx2, Lanes};

/// XXH3 hashes a shorter input in other ways.
pub(super) const FEWEST_BYTES: usize = 241;

const STRIPE_BYTES: usize = 64;
const STRIPES_PER_BLOCK: usize = BLOCK_BYTES / STRIPE_BYTES;

static SECRET: [u8; 192] = *b"\
    \xb8\xfe\x6c\x39\x23\xa4\x4b\xbe\x7c\x01\x81\x2c\xf7\x21\xad\x1c\
    \xde\xd4\x6d\xe9\x83\x90\x97\xdb\x72\x40\xa4\xa4\xb7\xb3\x67\x1f\
    \xcb\x79\xe6\x4e\xcc\xc0\xe5\x78\x82\x5a\xd0\x7d\xcc\xff\x72\x21\
    \xb8\x08\x46\x74\xf7\x43\x24\x8e\xe0\x35\x90\xe6\x81\x3a\x26\x4c\
    \x3c\x28\x52\xbb\x91\xc3\x00\xcb\x88\xd0\x65\x8b\x1b\x53\x2e\xa3\
    \x71\x64\x48\x97\xa2\x0d\xf9\x4e\x38\x19\xef\x46\xa9\xde\xac\xd8\
    \xa8\xfa\x76\x3f\xe3\x9c\x34\x3f\xf9\xdc\xbb\xc7\xc7\x0b\x4f\x1d\
    \x8a\x51\xe0\x4b\xcd\xb4\x59\x31\xc8\x9f\x7e\xc9\xd9\x78\x73\x64\
    \xea\xc5\xac\x83\x34\xd3\xeb\xc3\xc5\x81\xa0\xff\xfa\x13\x63\xeb\
    \x17\x0d\xdd\x51\xb7\xf0\xda\x49\xd3\x16\x55\x26\x29\xd4\x68\x9e\
    \x2b\x16\xbe\x58\x7d\x47\xa1\xfc\x8f\xf8\xb8\xd1\x7a\xd0\x31\xce\
    \x45\xcb\x3a\x8f\x95\x16\x04\x28\xaf\xd7\xfb\xca\xbb\x4b\x40\x7e";

/// Each stripe of a block takes its piece of the secret this much further on.
const SECRET_STEP: usize = 8;
// Where the pieces of the secret for the other steps start.
const SECRET_FOR_MERGING: usize = 11;
const SECRET_FOR_LAST_STRIPE: usize = 121;
const SECRET_FOR_SCRAMBLING: usize = 128;

/// Each stripe's piece of the secret, copied to a cache line of its own, where it is quicker to load.
#[repr(align(64))]
struct StripeSecrets([[u8; STRIPE_BYTES]; STRIPES_PER_BLOCK]);

static STRIPE_SECRETS: StripeSecrets = {
    let mut pieces = [[0; STRIPE_BYTES]; STRIPES_PER_BLOCK];
    let mut stripe = 0;
    while stripe < STRIPES_PER_BLOCK {
        pieces[stripe] = *secret_from(stripe * SECRET_STEP);
        stripe += 1;
    }
    StripeSecrets(pieces)
};

const PRIME32_1: u64 = 0x9e37_79b1;
const PRIME64_1: u64 = 0x9e37_79b1_85eb_ca87;
const AVALANCHE_FACTOR: u64 = 0x1656_6791_9e37_79f9;
const FIRST_ACCUMULATORS: [u64; 8] = [
    0xc2b2_ae3d,
    PRIME64_1,
    0xc2b2_ae3d_27d4_eb4f,
    0x1656_67b1_9e37_79f9,
    0x85eb_ca77_c2b2_ae63,
    0x85eb_ca77,
    0x27d4_eb2f_1656_67c5,
    PRIME32_1,
];

/// See `xxh3_reusing`. The input has at least [`FEWEST_BYTES`].
#[inline]
pub(super) fn hash(avx2: Avx2, bytes: &[u8], sums: &mut [Option<BlockSum>]) -> u64 {
    // SAFETY: an `Avx2` exists only on a CPU that has it.
    unsafe { hash_in_avx2(avx2, bytes, sums) }
}

#[target_feature(enable = "avx2")]
fn hash_in_avx2(avx2: Avx2, bytes: &[u8], sums: &mut [Option<BlockSum>]) -> u64 {
    let last_stripe = bytes.last_chunk().expect("the input is long");
    // Without its last byte, the input ends in a block and a stripe that are both incomplete.
    let (blocks, last_block) = bytes[..bytes.len() - 1].as_chunks::<BLOCK_BYTES>();

    let mut accumulators = avx2.numbers(FIRST_ACCUMULATORS);
    for (index, block) in blocks.iter().enumerate() {
        let sum = match sums.get_mut(index) {
            Some(Some(known)) => avx2.numbers(*known),
            place => {
                let sum = StripeSum::of(avx2, block).total();
                if let Some(place) = place {
                    *place = Some(sum.to_numbers());
                }
                sum
            }
        };
        accumulators = scramble(avx2, accumulators.add(sum));
    }

    let mut sum = StripeSum::of(avx2, last_block);
    sum.add(avx2, last_stripe, secret_from(SECRET_FOR_LAST_STRIPE));
    merge(avx2, accumulators.add(sum.total()), bytes.len())
}

// All that follows is always inlined, so that it is compiled for AVX2.

/// What some stripes add to the accumulators. Each of a stripe's numbers goes to its neighbour's
/// accumulator, so they are summed apart from the products and change places only once.
struct StripeSum {
    products: Lanes,
    numbers: Lanes,
}

impl StripeSum {
    /// The sum of the whole stripes in at most a block.
    #[inline(always)]
    fn of(avx2: Avx2, block: &[u8]) -> Self {
        let zero = avx2.numbers([0; 8]);
        let mut sum = Self {
            products: zero,
            numbers: zero,
        };
        let (stripes, _) = block.as_chunks();
        for (stripe, secret) in stripes.iter().zip(&STRIPE_SECRETS.0) {
            sum.add(avx2, stripe, secret);
        }
        sum
    }

    #[inline(always)]
    fn add(&mut self, avx2: Avx2, stripe: &[u8; STRIPE_BYTES], secret: &[u8; STRIPE_BYTES]) {
        let numbers = avx2.bytes(stripe);
        let mixed = numbers.xor(avx2.bytes(secret));
        let products = mixed.multiply_low(mixed.shift_right::<32>());
        self.products = self.products.add(products);
        self.numbers = self.numbers.add(numbers);
    }

    #[inline(always)]
    fn total(&self) -> Lanes {
        self.products.add(self.numbers.swap_neighbours())
    }
}

#[inline(always)]
fn scramble(avx2: Avx2, accumulators: Lanes) -> Lanes {
    let folded = accumulators.xor(accumulators.shift_right::<47>());
    let mixed = folded.xor(avx2.bytes(secret_from(SECRET_FOR_SCRAMBLING)));
    // AVX2 multiplies only 32 bits by 32, so each number is multiplied in two halves.
    let prime = avx2.numbers([PRIME32_1; 8]);
    let low = mixed.multiply_low(prime);
    let high = mixed.shift_right::<32>().multiply_low(prime);
    low.add(high.shift_left::<32>())
}

#[inline(always)]
fn merge(avx2: Avx2, accumulators: Lanes, length: usize) -> u64 {
    let mixed = accumulators.xor(avx2.bytes(secret_from(SECRET_FOR_MERGING)));
    let mut hash = (length as u64).wrapping_mul(PRIME64_1);
    for &[first, second] in mixed.to_numbers().as_chunks().0 {
        let product = u128::from(first) * u128::from(second);
        hash = hash.wrapping_add(product as u64 ^ (product >> 64) as u64);
    }
    hash = (hash ^ (hash >> 37)).wrapping_mul(AVALANCHE_FACTOR);
    hash ^ (hash >> 32)
}

#[inline(always)]
const fn secret_from(start: usize) -> &'static [u8; STRIPE_BYTES] {
    let (_, rest) = SECRET.split_at(start);
    rest.first_chunk()
        .expect("every piece lies within the secret")
}
