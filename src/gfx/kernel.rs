//! `color::over` on eight pixels at once, for each kind of processor. All give the same pixels.

pub(super) const WIDTH: usize = 8;
pub(super) type Pixels = [u32; WIDTH];

// `narrow` uses the 128-bit vectors that every x86-64 and 64-bit ARM has, or else plain Rust.
#[cfg(target_arch = "aarch64")]
pub(super) use arm::neon as narrow;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub(super) use portable as narrow;
#[cfg(target_arch = "x86_64")]
pub(super) use x86::{avx2, sse2 as narrow};

#[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
pub(super) fn portable(source: Pixels, below: Pixels) -> Pixels {
    std::array::from_fn(|i| super::color::over(source[i], below[i]))
}

/// Starts fetching `pixel` into the cache. It need not point to anything.
#[inline(always)]
pub(super) fn prefetch(pixel: *const u32) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has the instruction, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(pixel.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = pixel;
}

/// Each channel gets a 16-bit lane: red and blue in one register, alpha and green in another.
/// `(t * 257) >> 16` is the same rounding division by 255 as in `color::scale`.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::Pixels;

    #[inline]
    pub fn sse2(source: Pixels, below: Pixels) -> Pixels {
        // SAFETY: every x86-64 has SSE2. `Pixels` and two vectors are both 32 bytes, and any bits
        // are valid in either.
        unsafe {
            let [source, below] = transmute::<[Pixels; 2], [[__m128i; 2]; 2]>([source, below]);
            transmute([over_four(source[0], below[0]), over_four(source[1], below[1])])
        }
    }

    #[inline]
    #[target_feature(enable = "sse2")]
    fn over_four(source: __m128i, below: __m128i) -> __m128i {
        let alpha = _mm_srli_epi32::<24>(source);
        let low_bytes = _mm_set1_epi16(255);
        let rest = _mm_xor_si128(_mm_or_si128(alpha, _mm_slli_epi32::<16>(alpha)), low_bytes);
        let scale = |channels: __m128i| {
            let t = _mm_add_epi16(_mm_mullo_epi16(channels, rest), _mm_set1_epi16(128));
            _mm_mulhi_epu16(t, _mm_set1_epi16(257))
        };
        let red_blue = scale(_mm_and_si128(below, low_bytes));
        let alpha_green = scale(_mm_srli_epi16::<8>(below));
        _mm_add_epi8(source, _mm_or_si128(red_blue, _mm_slli_epi16::<8>(alpha_green)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn avx2(source: Pixels, below: Pixels) -> Pixels {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        let [source, below] = unsafe { transmute::<[Pixels; 2], [__m256i; 2]>([source, below]) };
        let alpha = _mm256_srli_epi32::<24>(source);
        let low_bytes = _mm256_set1_epi16(255);
        let rest =
            _mm256_xor_si256(_mm256_or_si256(alpha, _mm256_slli_epi32::<16>(alpha)), low_bytes);
        let scale = |channels: __m256i| {
            let t = _mm256_add_epi16(_mm256_mullo_epi16(channels, rest), _mm256_set1_epi16(128));
            _mm256_mulhi_epu16(t, _mm256_set1_epi16(257))
        };
        let red_blue = scale(_mm256_and_si256(below, low_bytes));
        let alpha_green = scale(_mm256_srli_epi16::<8>(below));
        let scaled = _mm256_or_si256(red_blue, _mm256_slli_epi16::<8>(alpha_green));
        // SAFETY: as above.
        unsafe { transmute::<__m256i, Pixels>(_mm256_add_epi8(source, scaled)) }
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;
    use std::mem::transmute;

    use super::Pixels;

    #[inline]
    pub fn neon(source: Pixels, below: Pixels) -> Pixels {
        // SAFETY: every 64-bit ARM system has NEON. `Pixels` and two vectors are both 32 bytes, and
        // any bits are valid in either.
        unsafe {
            let [source, below] = transmute::<[Pixels; 2], [[uint32x4_t; 2]; 2]>([source, below]);
            transmute([over_four(source[0], below[0]), over_four(source[1], below[1])])
        }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    fn over_four(source: uint32x4_t, below: uint32x4_t) -> uint32x4_t {
        // The multiplication copies each pixel's `255 - alpha` into all four of its bytes.
        let rest = vmulq_n_u32(vshrq_n_u32::<24>(vmvnq_u32(source)), 0x0101_0101);
        let (rest, below) = (vreinterpretq_u8_u32(rest), vreinterpretq_u8_u32(below));
        // Both shifts round, which makes this the same division by 255 as in `color::scale`.
        let divide = |product: uint16x8_t| vraddhn_u16(product, vrshrq_n_u16::<8>(product));
        let low = divide(vmull_u8(vget_low_u8(below), vget_low_u8(rest)));
        let high = divide(vmull_high_u8(below, rest));
        vaddq_u32(source, vreinterpretq_u32_u8(vcombine_u8(low, high)))
    }
}
