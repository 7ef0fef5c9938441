/* The hidden cards of a practice game. They come from a generator of their own, so no real seed is trained on. */
#include <stdint.h>

static uint64_t noise;

static uint32_t below(uint32_t limit) {
    noise = noise * 6364136223846793005u + 1442695040888963407u;
    return (noise >> 32) * limit >> 32;
}

static float uniform(void) { return below(1 << 24) / (float)(1 << 24); }

static void shuffle(short *cards, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = below(last + 1), card = cards[last];
        cards[last] = cards[other], cards[other] = card;
    }
}

enum { LOTS = 5, POLICE_LOT = 4 };
typedef struct { short lots[LOTS], burials; } Level;
typedef struct { short his[TRAVELERS], mine[TRAVELERS], unseen[ROLES], his_lots[LOTS], drawn, reshuffled; } Decks;

static inline int lot_of(int role) { return is_police(role) ? POLICE_LOT : RANK[role]; }

static void reveal_his(Position *p, Decks *d) {
    int card = d->his[d->drawn++];
    d->unseen[card]--, d->his_lots[lot_of(card)]--;
    p->cellar = welcome(p->his_rooms, card);
}

static void deal(Position *p, Decks *d, const Level *level) {
    short box[TRAVELERS], lots[LOTS], travelers[TRAVELERS], officers[TRAVELERS];
    int cards = 0, civilians = 0, police = 0;
    *p = (Position){.keys = {1}, .peasants = PEASANTS_PER_BRIBE, .bistro = PEASANTS_IN_BISTRO, .graves = BARN_GRAVES,
                    .burials_due = level->burials, .track = STARTING_FRANCS};
    *d = (Decks){0};
    p->hand[PEASANT_ROLE] = PEASANTS_IN_HAND;
    EACH(room, ROOMS) p->rooms[room] = p->his_rooms[room] = NOBODY;
    EACH(lot, LOTS) lots[lot] = d->his_lots[lot] = level->lots[lot];
    EACH(role, PEASANT_ROLE) EACH(copy, COPIES[role]) box[cards++] = role, d->unseen[role]++;
    shuffle(box, cards);
    EACH(at, cards) {
        if (lots[lot_of(box[at])]-- <= 0) d->mine[p->entrance++] = box[at];
        else if (is_police(box[at])) officers[police++] = box[at];
        else travelers[civilians++] = box[at];
    }
    shuffle(travelers, civilians);
    shuffle(d->mine, p->entrance);
    p->entrance -= p->entrance % ROOMS;
    p->rounds_left = civilians - 1 + police;
    d->his[0] = travelers[--civilians];
    for (int pile = 0, piles = MAX(police, 1), top = 1; pile < piles; pile++) {
        int size = p->rounds_left / piles + (pile < p->rounds_left % piles);
        EACH(at, size) d->his[top + at] = police && !at ? officers[pile] : travelers[--civilians];
        shuffle(d->his + top, size);
        top += size;
    }
    reveal_his(p, d);
}

static int draw(Position *p, Decks *d) {
    if (!p->entrance) {
        EACH(role, ROLES) for (; p->exit[role]; p->exit[role]--) d->mine[p->entrance++] = role;
        shuffle(d->mine, p->entrance);
        d->reshuffled = 1;
    }
    if (!p->entrance) return NOBODY;
    int card = d->mine[--p->entrance];
    d->unseen[card] -= !d->reshuffled;
    return card;
}

/* referee/lab/bots/deck_forecast.py */
static void look_ahead(Position *p, const Decks *d) {
    int lots[LOTS] = {0};
    memset(p->entrance_shares, 0, sizeof p->entrance_shares);
    EACH(role, PEASANT_ROLE) lots[lot_of(role)] += d->unseen[role];
    if (d->reshuffled) EACH(at, p->entrance) p->entrance_shares[d->mine[at]] += SHARES;
    else if (p->entrance) EACH(role, PEASANT_ROLE) {
        int lot = lot_of(role);
        p->entrance_shares[role] = SHARES * d->unseen[role] * (lots[lot] - d->his_lots[lot]) / MAX(1, lots[lot]);
    }
    p->his_officers = d->his_lots[POLICE_LOT];
    EACH(rank, RANKS) p->his_travelers[rank] = d->his_lots[rank];
    foresee_his_score(p);
}

/* `stays` is, by role, how often a guest is left in their room: a key goes to those who will pay rent. */
static void seat_guests(Position *p, Decks *d, const float *stays) {
    for (int guests = 0, card; guests < ROOMS && (card = draw(p, d)) != NOBODY; guests++) {
        int best = 0;
        float most = -9;
        EACH(room, ROOMS) {
            float appeal = p->services[room] * (RANK[card] - 1.3f) + p->keys[room] * (stays[card] - 0.75f);
            if (p->rooms[room] == NOBODY && appeal > most) best = room, most = appeal;
        }
        p->rooms[best] = card;
        gain(p, p->services[best] * RANK[card]);
    }
}

static void begin_round(Position *p, Decks *d, const float *stays) {
    p->rounds_left--;
    p->actions = ACTIONS;
    p->free_stab = p->house_rules[FREE_STAB];
    reveal_his(p, d);
    seat_guests(p, d, stays);
    look_ahead(p, d);
}
