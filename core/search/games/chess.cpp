#include "core/game/chess/position.h"
#include "core/search/engine_of.h"

namespace hashwood {

const Engine& chessEngine() {
    static const EngineOf<chess::Position> engine;
    return engine;
}

} // namespace hashwood
