#pragma once

#include <array>
#include <cstdint>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace hashwood {

/// As many bytes as one vector instruction compares.
inline constexpr std::uint32_t kGroupBytes = 16;

/// A bit for each byte of the group that equals `wanted`, the first byte's lowest.
inline std::uint32_t matchesOneByOne(const std::uint8_t* group, std::uint8_t wanted) {
    std::uint32_t matches = 0;
    for (std::uint32_t index = 0; index < kGroupBytes; ++index) {
        matches |= (group[index] == wanted ? 1U : 0U) << index;
    }
    return matches;
}

/// The same for all sixteen at once, where the processor can.
inline std::uint32_t matchesIn(const std::uint8_t* group, std::uint8_t wanted) {
#if defined(__SSE2__)
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(group));
    const __m128i copies = _mm_set1_epi32(static_cast<int>(wanted * 0x01010101U));
    return static_cast<std::uint32_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, copies)));
#elif defined(__aarch64__)
    static constexpr std::array<std::uint8_t, kGroupBytes> kBits{1, 2, 4, 8, 16, 32, 64, 128,
                                                                 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t bits =
        vandq_u8(vceqq_u8(vld1q_u8(group), vdupq_n_u8(wanted)), vld1q_u8(kBits.data()));
    return vaddv_u8(vget_low_u8(bits)) | (std::uint32_t{vaddv_u8(vget_high_u8(bits))} << 8U);
#else
    return matchesOneByOne(group, wanted);
#endif
}

} // namespace hashwood
