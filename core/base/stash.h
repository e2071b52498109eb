#pragma once

// Qt 6.4's moc cannot read <concepts> unless another standard header comes first.
#include <algorithm>
#include <concepts>
#include <deque>
#include <utility>
#include <vector>

namespace hashwood {

/// Work that other work has replaced, so that the user can bring it back.
template <class Work> class Stash {
public:
    /// Past this, the oldest goes.
    static constexpr std::size_t kMostKept = 50;

    /// Of work that can be had again from a file or a menu only the last is kept, so that browsing
    /// cannot push out the user's own.
    enum class Origin : bool { Elsewhere, User };

    bool empty() const { return items_.empty(); }
    std::size_t size() const { return items_.size(); }

    void put(Work work, Origin origin) {
        makeRoomFor(work, origin);
        items_.emplace_back(std::move(work), origin);
    }

    /// The latest. There must be one.
    std::pair<Work, Origin> take() {
        std::pair<Work, Origin> latest = std::move(items_.back());
        items_.pop_back();
        return latest;
    }

    /// For what take() replaces, so that taking again and again goes round all of them.
    void putOldest(Work work, Origin origin) {
        makeRoomFor(work, origin);
        items_.emplace_front(std::move(work), origin);
    }

    /// The user's own, the oldest first.
    std::vector<Work> own() const {
        std::vector<Work> works;
        for (const auto& [work, origin] : items_) {
            if (origin == Origin::User) {
                works.push_back(work);
            }
        }
        return works;
    }

private:
    void makeRoomFor([[maybe_unused]] const Work& work, Origin origin) {
        std::erase_if(items_, [&](const auto& item) {
            if constexpr (std::equality_comparable<Work>) {
                if (item.first == work && item.second == origin) {
                    return true;
                }
            }
            return origin == Origin::Elsewhere && item.second == origin;
        });
        if (items_.size() == kMostKept) {
            items_.pop_front();
        }
    }

    std::deque<std::pair<Work, Origin>> items_;
};

} // namespace hashwood
