#include "core/base/zeroed_array.h"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace hashwood {

ZeroedBlock::ZeroedBlock(std::size_t bytes) {
    constexpr std::size_t kCacheLine = 64;
    constexpr std::size_t kHugePage = std::size_t{2} << 20;
    const std::size_t alignment = bytes >= kHugePage ? kHugePage : kCacheLine;
    std::size_t room = bytes + alignment;
    allocation_.reset(std::calloc(room, 1));
    if (!allocation_) {
        throw std::bad_alloc();
    }
    start_ = allocation_.get();
    std::align(alignment, bytes, start_, room);
#ifdef MADV_HUGEPAGE
    // A hash table is read all over, and with small pages most reads would first miss in the TLB.
    if (alignment == kHugePage) {
        madvise(start_, bytes, MADV_HUGEPAGE);
    }
#endif
}

void ZeroedBlock::Free::operator()(void* allocation) const {
    std::free(allocation);
}

} // namespace hashwood
