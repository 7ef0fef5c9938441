/* Temporal-difference learning: play with the network, then teach it what each position led to. */
#include <stdlib.h>
#include "position.h"
#include "inputs.h"
#include "dealer.h"
#include "network.h"

#define LAMBDA 0.4f  /* how much of a later surprise is passed back to the round before */
#define WHIM 0.02f   /* what a franc of whim adds to a plan's appeal */
enum { BEAM = 3, MEMORY = 1 << 17, REPLAYS = 5, BATCH = 256, FORFEIT = 60 };

typedef struct { Position end; Verdict verdict; float appeal; } Plan;
typedef struct { float games, wins, margin, money, failures; } Tally;

static Lesson memory[MEMORY];
static long lessons;
static float bloodlust, pace, stays[ROLES], fancy[ROLES];
static _Alignas(32) float sums[FIRST];
static signed char summed[PADDED_INPUTS];

static inline float utility(Verdict v) { return v.win + FRANC_WORTH * v.margin; }

static void forget_sums(void) {
    memset(summed, 0, sizeof summed);
    memcpy(sums, net.first[INPUTS], sizeof sums);
}

static Verdict judge(const Position *p) {
    if (p->result == COUNTED) return (Verdict){standing(p), standing(p) > 0};
    /* A forfeit is priced against the pace of play so far, or a beginner would learn to give up. */
    if (p->result) return (Verdict){standing(p) + (pace - PACE) * p->rounds_left - FORFEIT, 0};
    signed char x[PADDED_INPUTS];
    float hidden[SECOND];
    describe(p, x);
    update(sums, summed, x);
    memcpy(summed, x, sizeof x);
    return conclude(sums, hidden, standing(p), p->rounds_left);
}

static void remember(const Position *p, Verdict target) {
    Lesson *lesson = &memory[lessons++ % MEMORY];
    describe(p, lesson->x);
    lesson->standing = standing(p), lesson->rounds_left = p->rounds_left, lesson->target = target;
}

/* Some games favour stabs or a few annexes, so that rare plans are tried for long enough to show their worth. */
static float whim(const Position *p) {
    float francs = 0;
    EACH(role, ROLES) francs += fancy[role] * (p->built[role] + 0.5f * p->hand[role]);
    if (bloodlust) {
        EACH(type, APTITUDES) francs += bloodlust * (of_type(p->hand, type) > 0);
        francs += 0.25f * bloodlust * (200 - p->his_score);
    }
    return francs * WHIM;
}

/* The best verdict within reach this round. `plan` gets the ending that appeals most, whims included. */
static Verdict search(const Position *from, int depth, Plan *plan, int learning) {
    static Moves stack[ACTIONS + 1];
    static float appeals[ACTIONS + 1][MOST_MOVES];
    Moves *moves = &stack[depth];
    float *appeal = appeals[depth];
    Verdict best = {-1e6f, 0};
    list_moves(moves, from);
    EACH(at, moves->count) {
        const Position *p = &moves->to[at];
        Verdict verdict = judge(p);
        appeal[at] = utility(verdict) + whim(p);
        if (p->actions || p->free_stab) continue;
        if (utility(verdict) > utility(best)) best = verdict;
        if (appeal[at] > plan->appeal) *plan = (Plan){*p, verdict, appeal[at]};
        appeal[at] = -INFINITY;
    }
    EACH(tried, BEAM + learning) {
        int pick = below(moves->count);  /* while learning, the last line is one that the network may underrate */
        if (tried < BEAM) EACH(at, moves->count) if (appeal[at] > appeal[pick]) pick = at;
        if (appeal[pick] == -INFINITY) continue;
        appeal[pick] = -INFINITY;
        Verdict verdict = search(&moves->to[pick], depth + 1, plan, learning);
        if (learning && !below(4)) remember(&moves->to[pick], verdict);
        if (utility(verdict) > utility(best)) best = verdict;
    }
    return best;
}

static void vary(Position *p, Decks *decks) {
    EACH(rule, HOUSE_RULES) p->house_rules[rule] = below(100) < 6;
    if (below(100) < 10) bloodlust = 4 * uniform();
    if (below(100) < 30) EACH(n, 3) fancy[below(ROLES)] = 12 * uniform();
    if (below(100) < 25) EACH(n, 3) {
        int card = draw(p, decks);
        if (is_police(card) || !below(3)) p->hand[card]++; else raise_annex(p, card);
    }
}

static void play(const Level *level, int learning, Tally *tally) {
    static Plan plans[TRAVELERS];
    Verdict best[TRAVELERS];
    Position p;
    Decks decks;
    int rounds = 0;
    deal(&p, &decks, level);
    memset(fancy, 0, sizeof fancy);
    bloodlust = 0;
    if (learning) vary(&p, &decks);
    forget_sums();
    for (; !p.result; rounds++) {
        begin_round(&p, &decks, stays);
        plans[rounds].appeal = -INFINITY;
        best[rounds] = search(&p, 0, &plans[rounds], learning);
        const Position *end = &plans[rounds].end;
        EACH(room, ROOMS) if (p.rooms[room] != NOBODY) {
            int guest = p.rooms[room];
            stays[guest] += 0.002f * ((end->exit[guest] > p.exit[guest]) - stays[guest]);
        }
        p = *end;
    }
    Verdict surprise = {0, 0};
    for (int round = rounds - 1; learning && round > 0; round--) {
        Verdict target = {best[round].margin + LAMBDA * surprise.margin, best[round].win + LAMBDA * surprise.win};
        const Plan *before = &plans[round - 1];
        remember(&before->end, target);
        surprise = (Verdict){target.margin - before->verdict.margin, target.win - before->verdict.win};
    }
    pace += 0.001f * (MIN(8, money(&p) / (float)rounds - 1) - pace);
    tally->games++;
    tally->wins += plans[rounds - 1].verdict.win;
    if (p.result == COUNTED) tally->money += money(&p), tally->margin += standing(&p); else tally->failures++;
}

/* What trainer.py calls. */

Weights *begin(int seed) {
    start_afresh();  /* the same for every seed, since the trainers' weights are averaged */
    noise = seed;
    return &net;
}

void average(float **nets, int count) {
    EACH(i, WEIGHTS) {
        float sum = 0;
        EACH(n, count) sum += nets[n][i];
        EACH(n, count) nets[n][i] = sum / count;
    }
}

void practise(const Level *levels, int count, float rate) {
    static long studied, steps;
    Tally tally = {0};
    EACH(game, count) {
        play(&levels[game], 1, &tally);
        for (; studied + BATCH <= REPLAYS * lessons; studied += BATCH, steps++) {
            EACH(n, BATCH) study(&memory[below(MIN(lessons, MEMORY))]);
            descend(rate * MIN(1, steps / 1000.f));
        }
    }
}

void examine(const Level *level, int games, Tally *tally) { EACH(game, games) play(level, 0, tally); }

/* For each move: its result, its standing, its verdict, then its inputs. */
int describe_moves(const Position *from, float *out) {
    static Moves moves;
    signed char x[PADDED_INPUTS];
    list_moves(&moves, from);
    EACH(at, moves.count) {
        const Position *p = &moves.to[at];
        forget_sums();
        Verdict verdict = judge(p);
        describe(p, x);
        *out++ = p->result, *out++ = standing(p), *out++ = verdict.margin, *out++ = verdict.win;
        EACH(i, INPUTS) *out++ = x[i];
    }
    return moves.count;
}
