/* Temporal-difference learning: play with the network, then teach it what each position led to. */
#include <stdlib.h>
#include "position.h"
#include "inputs.h"
#include "dealer.h"
#include "network.h"

#define LAMBDA 0.4f  /* how much of a later surprise is passed back to the round before */
#define WHIM 0.02f   /* what a franc of whim adds to a plan's appeal */
#define RIVAL_SPREAD 2  /* about how many francs worse than the best a rival ending may look */
enum { BEAM = 3, MEMORY = 1 << 18, REPLAYS = 5, BATCH = 256, FORFEIT = 60 };

typedef struct { Position end; Verdict verdict; float appeal; } Plan;
typedef struct { Plan chosen, rivals[2]; Verdict best, rival_next; int has_rival; } Round;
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

static void add_example(Lesson *lesson, const Position *p, Verdict target) {
    Example *example = &lesson->examples[lesson->count++];
    describe(p, example->x);
    example->standing = standing(p), example->rounds_left = p->rounds_left, example->target = target;
}

static Lesson *remember(const Position *p, Verdict target) {
    Lesson *lesson = &memory[lessons++ % MEMORY];
    lesson->count = 0;
    add_example(lesson, p, target);
    return lesson;
}

/* Keeps two different endings, drawn mostly from the best: one of them is not the ending that gets played. */
static void consider_rival(Plan *rivals, const Position *p, Verdict verdict) {
    float appeal = verdict.margin - RIVAL_SPREAD * logf(-logf(uniform() * 0.999f + 1e-4f));
    if (p->result || appeal <= rivals[1].appeal || !memcmp(p, &rivals[0].end, sizeof *p)) return;
    int first = appeal > rivals[0].appeal;
    if (first) rivals[1] = rivals[0];
    rivals[!first] = (Plan){*p, verdict, appeal};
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

/* The best verdict within reach this round. The ending chosen is the one that appeals most, whims included. */
static Verdict search(const Position *from, int depth, Round *round, int learning) {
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
        if (appeal[at] > round->chosen.appeal) round->chosen = (Plan){*p, verdict, appeal[at]};
        if (learning) consider_rival(round->rivals, p, verdict);
        appeal[at] = -INFINITY;
    }
    EACH(tried, BEAM) {
        int pick = 0;
        EACH(at, moves->count) if (appeal[at] > appeal[pick]) pick = at;
        if (appeal[pick] == -INFINITY) continue;
        appeal[pick] = -INFINITY;
        Verdict verdict = search(&moves->to[pick], depth + 1, round, learning);
        if (learning && !below(4)) remember(&moves->to[pick], verdict);
        if (utility(verdict) > utility(best)) best = verdict;
    }
    /* One more line, only to learn from: the network may underrate it. */
    int other = below(moves->count);
    if (learning && !below(3) && appeal[other] != -INFINITY)
        remember(&moves->to[other], search(&moves->to[other], depth + 1, &(Round){0}, 0));
    return best;
}

static void vary(Position *p, Decks *decks) {
    EACH(rule, HOUSE_RULES) p->house_rules[rule] = below(100) < 5;
    if (below(100) < 5) bloodlust = 4 * uniform();
    if (below(100) < 30) EACH(n, 3) fancy[below(ROLES)] = 12 * uniform();
    if (below(100) < 12) EACH(n, 3) {
        int card = draw(p, decks);
        if (is_police(card) || !below(3)) p->hand[card]++; else raise_annex(p, card);
    }
}

/* What the last round's rival ending would have made of the cards that are about to come. */
static void try_rival(Round *last, Decks decks) {
    if (!memcmp(&last->rivals[0].end, &last->chosen.end, sizeof(Position))) last->rivals[0] = last->rivals[1];
    if (!(last->has_rival = last->rivals[0].appeal != -INFINITY)) return;
    Position p = last->rivals[0].end;
    begin_round(&p, &decks, stays);
    last->rival_next = search(&p, 0, &(Round){0}, 0);
}

static void review(const Round *rounds, int count) {
    Verdict surprise = {0, 0};
    for (const Round *round = &rounds[count - 2]; round >= rounds; round--) {
        Verdict later = {LAMBDA * surprise.margin, LAMBDA * surprise.win};
        Verdict target = {round[1].best.margin + later.margin, round[1].best.win + later.win};
        Verdict rival = {round->rival_next.margin + later.margin, round->rival_next.win + later.win};
        Lesson *lesson = remember(&round->chosen.end, target);
        if (round->has_rival) add_example(lesson, &round->rivals[0].end, rival);
        surprise = (Verdict){target.margin - round->chosen.verdict.margin, target.win - round->chosen.verdict.win};
    }
}

static void play(const Level *level, int learning, Tally *tally) {
    static Round rounds[TRAVELERS];
    Position p;
    Decks decks;
    int played = 0;
    deal(&p, &decks, level);
    memset(fancy, 0, sizeof fancy);
    bloodlust = 0;
    if (learning) vary(&p, &decks);
    forget_sums();
    for (; !p.result; played++) {
        Round *round = &rounds[played];
        if (learning && played) try_rival(round - 1, decks);
        begin_round(&p, &decks, stays);
        round->chosen.appeal = round->rivals[0].appeal = round->rivals[1].appeal = -INFINITY;
        round->best = search(&p, 0, round, learning);
        EACH(room, ROOMS) if (p.rooms[room] != NOBODY) {
            int guest = p.rooms[room];
            stays[guest] += 0.002f * ((round->chosen.end.exit[guest] > p.exit[guest]) - stays[guest]);
        }
        p = round->chosen.end;
    }
    if (learning && played > 1) review(rounds, played);
    pace += 0.001f * (MIN(8, money(&p) / (float)played - 1) - pace);
    tally->games++;
    tally->wins += rounds[played - 1].chosen.verdict.win;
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

/* For the tests: seats four arrivals in an empty inn, then writes who has each room, the track and the checks. */
void describe_welcome(const Position *from, const short *arrivals, short *out) {
    Position p = *from;
    Decks decks = {0};
    float stays[ROLES] = {0};
    p.entrance = ROOMS;
    EACH(at, ROOMS) decks.mine[ROOMS - 1 - at] = arrivals[at];
    seat_guests(&p, &decks, stays);
    EACH(room, ROOMS) *out++ = p.rooms[room];
    out[0] = p.track, out[1] = p.checks;
}
