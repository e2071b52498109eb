#include "core/game/connect4/position.h"
#include "core/search/engine_of.h"

namespace hashwood {

const Engine& connectFourEngine() {
    static const EngineOf<connect4::Position> engine;
    return engine;
}

} // namespace hashwood
