// The program's `new` and `delete`. libBulletML allocates a dozen small blocks for each script that
// it starts, so a game that cares for speed would give it this: a list of free blocks for each size,
// over memory that is ready before the first tick. It serves one thread.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

namespace allocator {

// Sizes are rounded up to a multiple of this, which is also the alignment that `new` promises.
constexpr size_t GRAIN = 16;
// A page holds blocks of one size, so a block needs no header.
constexpr size_t PAGE = 4096;
// libBulletML's largest block in a tick is half of this. Larger ones come from `malloc`.
constexpr size_t LARGEST = 1024;
// This is more than twice what the heaviest run takes.
constexpr size_t PAGES = 2560;

struct FreeBlock {
    FreeBlock* next;
};

// The blocks of one size.
struct Bin {
    FreeBlock* free;
    // What has not been handed out yet of the newest page.
    char* fresh;
    char* fresh_end;
};

alignas(PAGE) inline char memory[PAGES * PAGE];
inline unsigned char bin_of_page[PAGES];
inline size_t pages_taken;
inline Bin bins[LARGEST / GRAIN + 1];

// Writes to all the memory, so that no tick waits for the system to hand it over. It goes
// backwards, which leaves in the caches the pages that will be taken first.
inline void prepare() {
    for (size_t page = PAGES; page-- > pages_taken;) {
        std::memset(memory + page * PAGE, 1, PAGE);
        bin_of_page[page] = 0;
    }
}

inline void take_page(size_t bin) {
    if (pages_taken == PAGES) {
        std::fputs("the host's allocator is out of memory\n", stderr);
        std::exit(1);
    }
    bins[bin].fresh = memory + pages_taken * PAGE;
    bins[bin].fresh_end = bins[bin].fresh + PAGE - PAGE % (bin * GRAIN);
    bin_of_page[pages_taken++] = bin;
}

inline void* allocate(size_t size) {
    if (size == 0 || size > LARGEST) {
        return std::malloc(size);
    }
    size_t index = (size + GRAIN - 1) / GRAIN;
    Bin& bin = bins[index];
    if (FreeBlock* block = bin.free) {
        bin.free = block->next;
        return block;
    }
    if (bin.fresh == bin.fresh_end) {
        take_page(index);
    }
    void* block = bin.fresh;
    bin.fresh += index * GRAIN;
    return block;
}

inline void release(void* block) {
    size_t offset = reinterpret_cast<size_t>(block) - reinterpret_cast<size_t>(memory);
    if (offset >= sizeof memory) {
        std::free(block);
        return;
    }
    Bin& bin = bins[bin_of_page[offset / PAGE]];
    bin.free = new (block) FreeBlock{bin.free};
}

}  // namespace allocator

void* operator new(size_t size) { return allocator::allocate(size); }
void operator delete(void* block) noexcept { allocator::release(block); }
void operator delete(void* block, size_t) noexcept { allocator::release(block); }
