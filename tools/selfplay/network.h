/* referee/lab/bots/network.py in floats, and how it learns. */
#include <math.h>

#define CONTRAST 6  /* how much more the gap between two rival endings counts than a lone example */

typedef struct {
    float first[INPUTS + 1][FIRST], second[FIRST + 1][SECOND], last[SECOND + 1][2];  /* a last row is the bias */
} Weights;
typedef struct { float margin, win; } Verdict;
typedef struct { signed char x[PADDED_INPUTS]; short standing, rounds_left; Verdict target; } Example;
typedef struct { Example examples[2]; int count; } Lesson;

enum { WEIGHTS = sizeof(Weights) / sizeof(float) };
static _Alignas(32) Weights net, slope, mean_slope, mean_square;

static inline void add(float *restrict sum, const float *restrict row, float times, int width) {
    EACH(i, width) sum[i] += times * row[i];
}

/* Adds some rows, each so many times. Compilers keep explicit vectors in registers; plain loops run half as fast. */
typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));

static inline void add_rows(float *sums, const float *rows, int width, const int *which, const float *times, int count) {
    const int lanes = MIN(width / 8, 8);
    for (int start = 0; start < width; start += 8 * lanes) {
        Eight block[8];
        EACH(i, lanes) block[i] = ((Eight *)(sums + start))[i];
        EACH(at, count) EACH(i, lanes) block[i] += times[at] * ((const Eight *)(rows + which[at] * width + start))[i];
        EACH(i, lanes) ((Eight *)(sums + start))[i] = block[i];
    }
}

/* 64 bytes, each 0 or 1, as 64 bits. */
static inline uint64_t as_bits(const uint64_t *bytes) {
    uint64_t bits = 0;
    EACH(i, 8) bits |= bytes[i] * 0x0102040810204080u >> 56 << 8 * i;
    return bits;
}

/* Turns the first layer's sums for the inputs `from` into those for `to`: most moves change few of them. */
static void update(float *sums, const signed char *from, const signed char *to) {
    int changed[PADDED_INPUTS], count = 0;
    float by[PADDED_INPUTS];
    for (int start = 0; start < PADDED_INPUTS; start += 64) {
        uint64_t differs[8];
        EACH(i, 64) ((char *)differs)[i] = from[start + i] != to[start + i];
        for (uint64_t bits = as_bits(differs); bits; bits &= bits - 1) {
            int i = changed[count] = start + __builtin_ctzll(bits);
            by[count++] = (to[i] - from[i]) * SCALE[i];
        }
    }
    add_rows(sums, net.first[0], FIRST, changed, by, count);
}

static const signed char NO_INPUTS[PADDED_INPUTS];

static Verdict conclude(const float *sums, float *restrict hidden, int standing, int rounds_left) {
    int lit[FIRST + 1], count = 0;
    float glow[FIRST], second[SECOND], margin = net.last[SECOND][0], logit = net.last[SECOND][1];
    for (int start = 0; start < FIRST; start += 64) {
        uint64_t positive[8];
        EACH(i, 64) ((char *)positive)[i] = sums[start + i] > 0;
        for (uint64_t bits = as_bits(positive); bits; bits &= bits - 1) {
            lit[count] = start + __builtin_ctzll(bits);
            glow[count] = sums[lit[count]], count++;
        }
    }
    memcpy(second, net.second[FIRST], sizeof second);
    add_rows(second, net.second[0], SECOND, lit, glow, count);
    EACH(j, SECOND) {
        hidden[j] = MAX(second[j], 0);
        margin += hidden[j] * net.last[j][0], logit += hidden[j] * net.last[j][1];
    }
    margin = standing + MARGIN_UNIT * margin;
    logit += margin / sqrtf(SPREAD * (rounds_left + 1));
    return (Verdict){margin, 1 / (1 + expf(-MAX(-30, logit)))};
}

typedef struct { _Alignas(32) float sums[FIRST], hidden[SECOND], error[2]; } Attempt;

/* Squared error for the margin, cross-entropy for the win. */
static void attempt(Attempt *a, const Example *example) {
    memcpy(a->sums, net.first[INPUTS], sizeof a->sums);
    update(a->sums, NO_INPUTS, example->x);
    Verdict said = conclude(a->sums, a->hidden, example->standing, example->rounds_left);
    a->error[0] = (said.margin - example->target.margin) / MARGIN_UNIT;
    a->error[1] = said.win - example->target.win;
}

static void correct(const Attempt *a, const Example *example) {
    _Alignas(32) float first_error[FIRST], second_error[SECOND];
    const float *sums = a->sums, *hidden = a->hidden, *error = a->error;
    add(slope.last[SECOND], error, 1, 2);
    EACH(j, SECOND) {
        add(slope.last[j], error, hidden[j], 2);
        second_error[j] = hidden[j] > 0 ? error[0] * net.last[j][0] + error[1] * net.last[j][1] : 0;
    }
    add(slope.second[FIRST], second_error, 1, SECOND);
    int lit[PADDED_INPUTS + FIRST], count = 0;
    EACH(i, FIRST) first_error[i] = 0, lit[count] = i, count += sums[i] > 0;
    EACH(at, count) {
        int i = lit[at];
        add(slope.second[i], second_error, sums[i], SECOND);
        EACH(j, SECOND) first_error[i] += second_error[j] * net.second[i][j];
    }
    add(slope.first[INPUTS], first_error, 1, FIRST);
    count = 0;
    EACH(i, INPUTS) lit[count] = i, count += example->x[i] != 0;
    EACH(at, count) add(slope.first[lit[at]], first_error, example->x[lit[at]] * SCALE[lit[at]], FIRST);
}

/* Two endings of a round that met the same next cards share their luck, so the gap between them teaches most. */
static void study(const Lesson *lesson) {
    Attempt attempts[2];
    EACH(n, lesson->count) attempt(&attempts[n], &lesson->examples[n]);
    if (lesson->count == 2) EACH(k, 2) {
        float one = attempts[0].error[k], other = attempts[1].error[k];
        attempts[0].error[k] = (one + other) / 4 + CONTRAST * (one - other) / 2;
        attempts[1].error[k] = (one + other) / 4 - CONTRAST * (one - other) / 2;
    }
    EACH(n, lesson->count) correct(&attempts[n], &lesson->examples[n]);
}

/* Adam, with weight decay. */
static void descend(float rate) {
    float *w = (float *)&net, *g = (float *)&slope, *m = (float *)&mean_slope, *v = (float *)&mean_square;
    EACH(i, WEIGHTS) {
        m[i] += 0.1f * (g[i] - m[i]) + 1e-15f;  /* the last term keeps idle weights off the slow denormal floats */
        v[i] += 0.002f * (g[i] * g[i] + 1e-6f - v[i]);
        w[i] -= rate * (m[i] / sqrtf(v[i] + 1e-6f) + 0.01f * w[i]);
        g[i] = 0;
    }
}

static void start_afresh(void) {
    EACH(i, INPUTS) EACH(j, FIRST) net.first[i][j] = (uniform() - 0.5f) * 0.3f;
    EACH(i, FIRST) EACH(j, SECOND) net.second[i][j] = (uniform() - 0.5f) * 4 / sqrtf(FIRST);
    EACH(j, SECOND) EACH(k, 2) net.last[j][k] = (uniform() - 0.5f) * 0.3f;
}
