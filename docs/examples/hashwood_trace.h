/* Writes a search as a trace that Hashwood can show and check. Copy this file into your engine.
 * It is C99, and C++ too. See docs/traces.md.
 *
 *     HW_DEFINE                                    in one source file
 *     HW_OPEN(NULL);                               once; NULL takes $HASHWOOD_TRACE, if that is set
 *     HW_BEGIN("\"game\":\"chess\"", fen);         before each search
 *     HW_MOVE("e2e4");                             wherever a move is made
 *
 *     int search(int depth, int alpha, int beta) { around your own, however often that returns
 *         HW_ENTER(depth, alpha, beta);
 *         return HW_LEAVE(yourSearch(depth, alpha, beta));
 *     }
 *
 * A file whose name ends in .hwt gets the compact binary form, and any other gets lines of JSON.
 * With HASHWOOD_TRACE_OFF defined, all of it compiles to nothing. Scores are for the side to move.
 * One HwTrace serves one thread: for several, define HW_TRACE as a pointer to the thread's own.
 */
#ifndef HASHWOOD_TRACE_H
#define HASHWOOD_TRACE_H

/* NOLINTBEGIN(modernize-*, performance-enum-size, *-identifier-naming, *-bool-conversion) */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Define it as double, or as your own type, if your scores are not ints. */
#ifndef HW_SCORE
#define HW_SCORE int
#endif

#ifdef __cplusplus
#define HW_CAST(type, value) static_cast<type>(value)
#else
#define HW_CAST(type, value) ((type)(value))
#endif

#ifndef HW_TRACE
#define HW_TRACE (&hw_the_trace)
#endif

#ifdef HASHWOOD_TRACE_OFF
#define HW_DEFINE
#define HW_ALWAYS(call) ((void)0)
#define HW_IF_OPEN(call) ((void)0)
#define HW_IF_SEEN(call) ((void)0)
#define HW_LEAVE(score) (score)
#else
#define HW_DEFINE HwTrace hw_the_trace;
#define HW_ALWAYS(call) (call)
#define HW_IF_OPEN(call) (HW_TRACE->file ? (call) : (void)0)
#define HW_IF_SEEN(call) (HW_TRACE->file && !HW_TRACE->hidden ? (call) : (void)0)
/* Ends the open node, and gives the score back. */
#define HW_LEAVE(score) hw_leave(HW_TRACE, (score))
#endif

/* The file. It is written in blocks, and whenever a root is left. */
#define HW_OPEN(path) HW_ALWAYS(hw_open(HW_TRACE, (path)))
#define HW_FLUSH() HW_IF_OPEN(hw_flush(HW_TRACE))
#define HW_CLOSE() HW_IF_OPEN(hw_close(HW_TRACE))
/* A new search. `fields` are JSON for the first line. Either may be NULL. */
#define HW_BEGIN(fields, position) HW_IF_OPEN(hw_begin(HW_TRACE, (fields), (position)))
/* After a longjmp or an exception: ends all open nodes as stopped. */
#define HW_UNWIND() HW_IF_OPEN(hw_unwind(HW_TRACE))
/* Writes only one iteration, up to a ply, or along a line such as "e2e4 e7e5" and below it. 0, -1
 * and NULL leave all in. Call it before HW_BEGIN, or set $HASHWOOD_TRACE_ITERATION, _PLY, _LINE. */
#define HW_FILTER(iteration, ply, line) HW_IF_OPEN(hw_filter(HW_TRACE, (iteration), (ply), (line)))

/* Before a node. The move holds until the next, so a second search of it is marked as one. "pass"
 * is a null move, and NULL searches the same position again. */
#define HW_ITERATION(number) HW_IF_OPEN((void)(HW_TRACE->iteration = (number)))
#define HW_MOVE(move) HW_IF_SEEN(hw_move(HW_TRACE, (move)))
#define HW_FOR(reason) HW_IF_SEEN(hw_prepare(HW_TRACE, (reason), 0, NULL))
#define HW_ASIDE(reason) HW_IF_SEEN(hw_prepare(HW_TRACE, (reason), 1, NULL))
#define HW_EXCLUDE(move, reason) HW_IF_SEEN(hw_prepare(HW_TRACE, (reason), 1, (move)))
#define HW_ENTER(depth, alpha, beta) HW_IF_OPEN(hw_enter(HW_TRACE, (depth), (alpha), (beta)))

/* In a node. A reason has to last until the node is left, as a literal does. */
#define HW_EVAL(score) HW_IF_SEEN(hw_score(hw_line(HW_TRACE), "eval", (score)))
#define HW_PRUNE(move, reason) HW_IF_SEEN(hw_prune(HW_TRACE, (move), (reason)))
#define HW_CUTOFF() HW_EVENT("cutoff")
#define HW_BEST(move) HW_IF_SEEN(hw_copy(hw_node(HW_TRACE)->best, HW_LONGEST_MOVE, (move)))
#define HW_BECAUSE(why) HW_IF_SEEN((void)(hw_node(HW_TRACE)->reason = (why)))
/* `hit`: the key was found. `used`: its value ends the node. */
#define HW_PROBE(key, bucket, hit, used)                                                           \
    HW_IF_SEEN(hw_probe(HW_TRACE, (key), (bucket), (hit), (used)))
/* The score as it goes into the table. `bound` is "exact", "lower" or "upper". */
#define HW_STORE(key, bucket, depth, score, bound, move)                                           \
    HW_IF_SEEN(hw_store(HW_TRACE, (key), (bucket), (depth), (score), (bound), (move)))

/* Any other event, and any other field of the line just written, such as "slot" or your own. */
#define HW_EVENT(name) HW_IF_SEEN(hw_event(HW_TRACE, (name)))
#define HW_INT(name, number) HW_IF_SEEN(hw_int(hw_line(HW_TRACE), (name), (number)))
#define HW_UINT(name, number) HW_IF_SEEN(hw_uint(hw_line(HW_TRACE), (name), (number)))
#define HW_TEXT(name, text) HW_IF_SEEN(hw_text(hw_line(HW_TRACE), (name), (text)))
#define HW_FLAG(name, on) HW_IF_SEEN(hw_flag(hw_line(HW_TRACE), (name), (on)))

enum { HW_LONGEST_MOVE = 256, HW_LONGEST_TEXT = 4096, HW_DEEPEST = 1024, HW_BLOCK = 65536 };

/* The bytes of the binary form that begin a line or a field, and the room for its kept texts. */
enum { HW_END = 0x00, HW_OTHER_LINE = 0x0a, HW_JSON_LINE = 0x0b };
enum { HW_NO = 0x20, HW_YES = 0x40, HW_PLUS = 0x60, HW_MINUS = 0x80 };
enum { HW_WIDE = 0xa0, HW_REAL = 0xc0, HW_STRING = 0xe0 };
enum { HW_KEPT_TEXTS = 256, HW_KEPT_ROOM = 64 };

typedef struct HwNode {
    char move[HW_LONGEST_MOVE]; /* That of its next child. */
    char best[HW_LONGEST_MOVE];
    const char* reason;
    const char* rest_of_line; /* What the filter still asks for below it. */
    int searches;             /* Of that move. */
    int ply;
    int hidden_children;
} HwNode;

typedef struct HwTrace {
    FILE* file;
    char path[HW_LONGEST_TEXT];
    char only_line[HW_LONGEST_TEXT];
    long only_iteration, most_ply, most_nodes, nodes, iteration;
    int level;       /* The open nodes that are written, */
    int hidden;      /* and those below them that are not. */
    int line_level;  /* Whose line is still open for more fields. -1 if none is. */
    int names_moves; /* So a node without one has its parent's position. */
    int next_is_aside;
    const char* next_reason;
    char next_excluded[HW_LONGEST_MOVE];
    HwNode stack[HW_DEEPEST];
    int is_binary;
    char kept[HW_KEPT_TEXTS][HW_KEPT_ROOM];
    size_t size;
    char block[HW_BLOCK];
} HwTrace;

extern HwTrace hw_the_trace;

static inline void hw_drain(HwTrace* t) {
    fwrite(t->block, 1, t->size, t->file);
    t->size = 0;
}

static inline void hw_put(HwTrace* t, const char* text, size_t size) {
    if (t->size + size <= HW_BLOCK) {
        memcpy(t->block + t->size, text, size);
        t->size += size;
        return;
    }
    for (; size > 0 && *text; --size) {
        if (t->size >= HW_BLOCK) {
            hw_drain(t);
        }
        t->block[t->size++] = *text++;
    }
}

static inline void hw_puts(HwTrace* t, const char* text) {
    hw_put(t, text, strlen(text));
}

static inline void hw_copy(char* to, size_t room, const char* text) {
    size_t size = 0;
    for (; text && text[size] && size + 1 < room; ++size) {
        to[size] = text[size];
    }
    to[size] = '\0';
}

static inline void hw_byte(HwTrace* t, uint64_t byte) {
    if (t->size >= HW_BLOCK) {
        hw_drain(t);
    }
    t->block[t->size++] = HW_CAST(char, byte & 0xff);
}

static inline void hw_varint(HwTrace* t, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        hw_byte(t, number | 0x80);
    }
    hw_byte(t, number);
}

static inline void hw_eight_bytes(HwTrace* t, uint64_t bits) {
    int shift = 0;
    for (; shift < 64; shift += 8) {
        hw_byte(t, bits >> shift);
    }
}

/* A short text is kept in the slot that it hashes to, and takes one byte while it stays there. */
static inline void hw_string(HwTrace* t, const char* text) {
    uint32_t hash = 0;
    size_t size = 0;
    size_t slot = 0;
    for (; text[size]; ++size) {
        hash = (hash + HW_CAST(unsigned char, text[size])) * 2654435761U;
    }
    if (size > 0 && size < HW_KEPT_ROOM) {
        slot = 1 + (hash >> 8) % (HW_KEPT_TEXTS - 1);
        if (strcmp(t->kept[slot], text) == 0) {
            hw_byte(t, slot);
            return;
        }
        hw_copy(t->kept[slot], HW_KEPT_ROOM, text);
    }
    hw_byte(t, 0);
    hw_byte(t, slot);
    hw_varint(t, size);
    for (; *text; ++text) {
        hw_byte(t, (*text & 0xe0) == 0 ? 0x20U : HW_CAST(unsigned char, *text));
    }
}

/* A name's place in a list that ends with an empty one, counted from 1. 0 if it is not there. */
static inline unsigned hw_code(const char* const* names, const char* name) {
    unsigned index = 0;
    for (; *names[index]; ++index) {
        if (*names[index] == *name && strcmp(names[index], name) == 0) {
            return index + 1;
        }
    }
    return 0;
}

static inline void hw_field(HwTrace* t, unsigned type, const char* name) {
    static const char* const names[] = {
        "move",     "depth",     "alpha",   "beta",    "eval",  "score",
        "reason",   "key",       "bucket",  "hit",     "used",  "bound",
        "note",     "slot",      "again",   "aside",   "side",  "same_position",
        "excluded", "iteration", "hidden",  "skipped", "count", "position",
        "solved",   "demotes",   "buckets", "thread",  "event", ""};
    const unsigned code = hw_code(names, name);
    hw_byte(t, type | code);
    if (code == 0) {
        hw_string(t, name);
    }
}

static inline void hw_name(HwTrace* t, const char* name) {
    hw_puts(t, ",\"");
    hw_puts(t, name);
    hw_puts(t, "\":");
}

static inline void hw_digits(HwTrace* t, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = "0123456789"[number % 10];
    } while ((number /= 10) != 0);
    hw_put(t, digits + first, sizeof digits - first);
}

static inline void hw_uint(HwTrace* t, const char* name, uint64_t number) {
    if (!t->is_binary) {
        hw_name(t, name);
        hw_digits(t, number);
    } else if (number >> 56 != 0) {
        hw_field(t, HW_WIDE, name);
        hw_eight_bytes(t, number);
    } else {
        hw_field(t, HW_PLUS, name);
        hw_varint(t, number);
    }
}

static inline void hw_int(HwTrace* t, const char* name, int64_t number) {
    const uint64_t bits = HW_CAST(uint64_t, number);
    if (number >= 0) {
        hw_uint(t, name, bits);
    } else if (t->is_binary) {
        hw_field(t, HW_MINUS, name);
        hw_varint(t, 0 - bits - 1);
    } else {
        hw_name(t, name);
        hw_puts(t, "-");
        hw_digits(t, 0 - bits);
    }
}

static inline void hw_score(HwTrace* t, const char* name, HW_SCORE score) {
    const double number = HW_CAST(double, score);
    char text[32];
    if (number > -1e15 && number < 1e15 && HW_CAST(double, HW_CAST(int64_t, number)) == number) {
        hw_int(t, name, HW_CAST(int64_t, number));
        return;
    }
    if (t->is_binary) {
        uint64_t bits = 0;
        memcpy(&bits, &number, sizeof bits);
        hw_field(t, HW_REAL, name);
        hw_eight_bytes(t, bits);
        return;
    }
    snprintf(text, sizeof text, "%.17g", number);
    if (strchr(text, ',')) {
        *strchr(text, ',') = '.';
    }
    hw_name(t, name);
    hw_puts(t, text);
}

static inline void hw_flag(HwTrace* t, const char* name, int on) {
    if (t->is_binary) {
        hw_field(t, on ? HW_YES : HW_NO, name);
        return;
    }
    hw_name(t, name);
    hw_puts(t, on ? "true" : "false");
}

/* No text is no field. A control character becomes a blank. */
static inline void hw_text(HwTrace* t, const char* name, const char* text) {
    if (!text || !*text) {
        return;
    }
    if (t->is_binary) {
        hw_field(t, HW_STRING, name);
        hw_string(t, text);
        return;
    }
    hw_name(t, name);
    hw_puts(t, "\"");
    for (; *text; ++text) {
        if (*text == '"' || *text == '\\') {
            hw_puts(t, "\\");
        }
        hw_put(t, (*text & 0xe0) == 0 ? " " : text, 1);
    }
    hw_puts(t, "\"");
}

static inline void hw_end_line(HwTrace* t) {
    if (t->line_level >= 0 && t->is_binary) {
        hw_byte(t, HW_END);
    } else if (t->line_level >= 0) {
        hw_puts(t, "}\n");
    }
    t->line_level = -1;
}

static inline void hw_flush(HwTrace* t) {
    hw_end_line(t);
    hw_drain(t);
    fflush(t->file);
}

static inline void hw_event(HwTrace* t, const char* name) {
    static const char* const names[] = {"enter", "leave", "probe", "store",  "cutoff",
                                        "prune", "note",  "entry", "resize", ""};
    if (!t->is_binary) {
        hw_end_line(t);
        hw_puts(t, "{\"event\":\"");
        hw_puts(t, name);
        hw_puts(t, "\"");
    } else {
        const unsigned code = hw_code(names, name);
        if (code != 0) {
            hw_byte(t, code);
        } else {
            hw_byte(t, HW_OTHER_LINE);
            hw_text(t, "event", name);
        }
    }
    t->line_level = t->level;
}

/* A field goes into the last line if that is the open node's, and else into a note. */
static inline HwTrace* hw_line(HwTrace* t) {
    if (t->line_level != t->level) {
        hw_event(t, "note");
    }
    return t;
}

static inline HwNode* hw_node(HwTrace* t) {
    return &t->stack[t->level < HW_DEEPEST ? t->level : HW_DEEPEST - 1];
}

static inline void hw_filter(HwTrace* t, long iteration, long ply, const char* line) {
    t->only_iteration = iteration;
    t->most_ply = ply;
    hw_copy(t->only_line, HW_LONGEST_TEXT, line);
}

static inline long hw_setting(const char* name, long usual) {
    const char* const text = getenv(name);
    return text && *text ? strtol(text, NULL, 10) : usual;
}

static inline void hw_open(HwTrace* t, const char* path) {
    memset(t, 0, sizeof *t);
    t->line_level = -1;
    hw_copy(t->path, HW_LONGEST_TEXT, path ? path : getenv("HASHWOOD_TRACE"));
    t->is_binary = strlen(t->path) >= 4 && strcmp(t->path + strlen(t->path) - 4, ".hwt") == 0;
    hw_filter(t, hw_setting("HASHWOOD_TRACE_ITERATION", 0), hw_setting("HASHWOOD_TRACE_PLY", -1),
              getenv("HASHWOOD_TRACE_LINE"));
    t->most_nodes = hw_setting("HASHWOOD_TRACE_NODES", 0);
    t->file = *t->path ? fopen(t->path, "wb") : NULL;
    if (*t->path && !t->file) {
        perror(t->path);
    }
}

static inline void hw_end_node(HwTrace* t, const HW_SCORE* score) {
    const HwNode* const node = hw_node(t);
    hw_event(t, "leave");
    if (score) {
        hw_score(t, "score", *score);
        hw_text(t, "move", node->best);
        hw_text(t, "reason", node->reason);
    }
    if (node->hidden_children > 0) {
        hw_int(t, "hidden", node->hidden_children);
    }
    t->level -= t->level > 0 ? 1 : 0;
    if (t->level == 0) {
        hw_flush(t);
    }
}

static inline void hw_unwind(HwTrace* t) {
    for (t->hidden = 0; t->level > 0;) {
        hw_end_node(t, NULL);
    }
}

static inline void hw_close(HwTrace* t) {
    hw_flush(t);
    fclose(t->file);
    t->file = NULL;
}

/* It is JSON in both forms, since the engine's own fields are. */
static inline void hw_first_line(HwTrace* t, const char* fields, const char* position) {
    const int is_binary = t->is_binary;
    if (is_binary) {
        memset(t->kept, 0, sizeof t->kept);
        hw_puts(t, "\032HWT\r\n\001");
        hw_byte(t, HW_JSON_LINE);
    }
    t->is_binary = 0;
    hw_puts(t, "{\"hashwood_trace\":1,\"scores\":\"mover\"");
    if (fields && *fields) {
        hw_puts(t, ",");
        hw_puts(t, fields);
    }
    hw_text(t, "position", position);
    if (t->only_iteration > 0 || t->most_ply >= 0 || *t->only_line) {
        hw_flag(t, "partial", 1);
    }
    t->line_level = 0;
    hw_flush(t);
    t->is_binary = is_binary;
}

static inline void hw_begin(HwTrace* t, const char* fields, const char* position) {
    /* Whoever has read the last search may have taken the file away. */
    FILE* const next = fopen(t->path, "ab");
    hw_unwind(t);
    hw_close(t);
    t->file = next;
    t->nodes = t->iteration = 0;
    if (t->file) {
        hw_first_line(t, fields, position);
    }
}

static inline void hw_move(HwTrace* t, const char* move) {
    HwNode* const node = hw_node(t);
    t->names_moves = 1;
    if (!move || strcmp(node->move, move) != 0) {
        hw_copy(node->move, HW_LONGEST_MOVE, move);
        node->searches = 0;
    }
}

static inline void hw_prepare(HwTrace* t, const char* reason, int is_aside, const char* excluded) {
    t->next_reason = reason;
    t->next_is_aside = is_aside;
    hw_copy(t->next_excluded, HW_LONGEST_MOVE, excluded);
}

/* What is left of the filter's line after a move. NULL if the move leaves that line. */
static inline const char* hw_follow(const char* line, const char* move) {
    const size_t size = strlen(move);
    if (!*line || size == 0) {
        return line;
    }
    if (strncmp(line, move, size) != 0 || (line[size] && line[size] != ' ')) {
        return NULL;
    }
    return line + size + strspn(line + size, " ");
}

static inline void hw_write_enter(HwTrace* t, HwNode* parent, const char* move, int depth) {
    hw_event(t, "enter");
    hw_text(t, "move", move);
    hw_int(t, "depth", depth);
    if (t->level == 0 && t->iteration > 0) {
        hw_int(t, "iteration", t->iteration);
    }
    if (t->level > 0 && !*move && t->names_moves) {
        hw_flag(t, "same_position", 1);
    }
    if (t->next_is_aside) {
        hw_flag(t, "aside", 1);
    } else if (*move && parent->searches++ > 0) {
        hw_flag(t, "again", 1);
    }
    hw_text(t, "excluded", t->next_excluded);
    hw_text(t, "note", t->next_reason);
}

static inline void hw_enter(HwTrace* t, int depth, HW_SCORE alpha, HW_SCORE beta) {
    HwNode* const parent = hw_node(t);
    const char* const move = t->level == 0 || *t->next_excluded ? "" : parent->move;
    const char* const rest = hw_follow(t->level == 0 ? t->only_line : parent->rest_of_line, move);
    const int ply = parent->ply + (*move ? 1 : 0);
    const long iteration = t->iteration > 0 ? t->iteration : depth;
    if (t->hidden || !rest || (t->most_ply >= 0 && ply > t->most_ply) ||
        (t->most_nodes > 0 && t->nodes >= t->most_nodes) ||
        (t->level == 0 && t->only_iteration > 0 && iteration != t->only_iteration)) {
        parent->hidden_children += t->hidden++ == 0 ? 1 : 0;
    } else {
        HwNode* node = NULL;
        hw_write_enter(t, parent, move, depth);
        hw_score(t, "alpha", alpha);
        hw_score(t, "beta", beta);
        ++t->nodes;
        t->line_level = ++t->level;
        node = hw_node(t);
        node->move[0] = node->best[0] = '\0';
        node->reason = NULL;
        node->rest_of_line = rest;
        node->searches = node->hidden_children = 0;
        node->ply = ply;
    }
    hw_prepare(t, NULL, 0, NULL);
}

static inline HW_SCORE hw_leave(HwTrace* t, HW_SCORE score) {
    if (t->hidden) {
        --t->hidden;
    } else if (t->file) {
        hw_end_node(t, &score);
    }
    return score;
}

static inline void hw_prune(HwTrace* t, const char* move, const char* reason) {
    hw_event(t, "prune");
    hw_text(t, "move", move);
    hw_text(t, "reason", reason);
}

static inline void hw_probe(HwTrace* t, uint64_t key, uint64_t bucket, int hit, int used) {
    hw_event(t, "probe");
    hw_uint(t, "key", key);
    hw_uint(t, "bucket", bucket);
    hw_flag(t, "hit", hit);
    hw_flag(t, "used", used);
}

static inline void hw_store(HwTrace* t, uint64_t key, uint64_t bucket, int depth, HW_SCORE score,
                            const char* bound, const char* move) {
    hw_event(t, "store");
    hw_uint(t, "key", key);
    hw_uint(t, "bucket", bucket);
    hw_int(t, "depth", depth);
    hw_score(t, "score", score);
    hw_text(t, "bound", bound);
    hw_text(t, "move", move);
}

#ifdef __cplusplus

#include <cstdint>
#include <fstream>
#include <memory>
#include <string>

/* The main events as a class, for one search. */
class HashwoodTrace {
public:
    enum class Bound : std::uint8_t { Exact, Lower, Upper };

    explicit HashwoodTrace(const std::string& path, const std::string& fields = "")
        : t_(new HwTrace(), &close) {
#ifndef HASHWOOD_TRACE_OFF
        hw_open(t_.get(), path.c_str());
#endif
        if (t_->file) {
            hw_begin(t_.get(), fields.c_str(), NULL);
        }
    }

    /* The root's move is empty, and a null move is "pass". `again` marks a re-search. */
    void enter(const std::string& move, int depth, int alpha, int beta, bool again = false) {
        if (isSeen()) {
            hw_move(t_.get(), move.c_str());
            hw_node(t_.get())->searches = t_->names_moves = 0;
        }
        if (t_->file) {
            hw_enter(t_.get(), depth, HW_CAST(HW_SCORE, alpha), HW_CAST(HW_SCORE, beta));
        }
        if (isSeen() && again) {
            hw_flag(t_.get(), "again", 1);
        }
    }

    int leave(int score) {
        hw_leave(t_.get(), HW_CAST(HW_SCORE, score));
        return score;
    }

    /* To hunt a crash, call it after each enter. */
    void flush() {
        if (t_->file) {
            hw_flush(t_.get());
        }
    }

    void cutoff() {
        if (isSeen()) {
            hw_event(t_.get(), "cutoff");
        }
    }

    void probe(std::uint64_t key, std::uint64_t bucket, bool hit, bool used) {
        if (isSeen()) {
            hw_probe(t_.get(), key, bucket, hit, used);
        }
    }

    /* `slot` is its place in a bucket of several. */
    void store(std::uint64_t key, std::uint64_t bucket, int depth, int score, Bound bound,
               const std::string& move, int slot = -1) {
        const char* const inexact = bound == Bound::Lower ? "lower" : "upper";
        if (isSeen()) {
            hw_store(t_.get(), key, bucket, depth, HW_CAST(HW_SCORE, score),
                     bound == Bound::Exact ? "exact" : inexact, move.c_str());
        }
        if (isSeen() && slot >= 0) {
            hw_int(t_.get(), "slot", slot);
        }
    }

private:
    bool isSeen() const { return t_->file && !t_->hidden; }

    static void close(HwTrace* t) {
        if (t->file) {
            hw_close(t);
        }
        delete t;
    }

    std::unique_ptr<HwTrace, void (*)(HwTrace*)> t_;
};

#endif

/* NOLINTEND(modernize-*, performance-enum-size, *-identifier-naming, *-bool-conversion) */

#endif
