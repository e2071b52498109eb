#include "core/platform/memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hashwood {
namespace {

/// A hash table is read all over, and with small pages most reads would first miss in the TLB.
void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (bytes >= kHugePage) {
        // From the start of its first page, so that the block stays one mapping and can be
        // remapped.
        const std::size_t offset = reinterpret_cast<std::uintptr_t>(memory) %
                                   static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
        madvise(static_cast<char*>(memory) - offset, bytes + offset, MADV_HUGEPAGE);
    }
#endif
}

} // namespace

void FreeMemory::operator()(void* memory) const {
    std::free(memory);
}

Allocation allocateZeroed(std::size_t bytes) {
    Allocation allocation(std::calloc(bytes, 1));
    if (!allocation) {
        throw std::bad_alloc();
    }
    preferHugePages(allocation.get(), bytes);
    return allocation;
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

std::size_t availableMemory() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
           static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) / 2;
}

void reallocate(Allocation& allocation, std::size_t bytes, Pages pages) {
    void* const old = allocation.release();
    void* const moved = std::realloc(old, bytes);
    if (moved == nullptr) {
        allocation.reset(old);
        throw std::bad_alloc();
    }
    allocation.reset(moved);
    // An array that grows wastes half of its last page.
    constexpr std::size_t kLarge = std::size_t{8} << 20;
    if (pages == Pages::Huge && bytes >= kLarge) {
        preferHugePages(moved, bytes);
    }
}

} // namespace hashwood
