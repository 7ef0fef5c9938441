/* The player's side of referee/rules again, reduced to counts so that a game takes milliseconds.
   tables.h is written from the engine's cards, and tests/lab/test_trainer.py holds these moves to the engine's. */
#include <string.h>
#include "tables.h"

#define NOBODY (-1)
#define MOST_MOVES 4096
#define EACH(i, n) for (int i = 0; i < (n); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { PLAYING, COUNTED, FAILED_AT_THE_END, FAILED };
enum { RANKS = 4, CORPSE_KINDS = 5, PEASANT_CORPSE = 4 };

/* All shorts, in the order that trainer.py fills them. Cards are roles; an action is the type that is apt at it. */
typedef struct {
    short hand[ROLES], exit[ROLES], built[ROLES], corpses[CORPSE_KINDS];
    short rooms[ROOMS], keys[ROOMS], services[ROOMS], his_rooms[ROOMS], house_rules[HOUSE_RULES];
    short discount[APTITUDES], any_number[APTITUDES], all_return[APTITUDES], peasants, rent, spared_wages;
    short bistro, graves, burials_due, track, checks, actions, free_stab, rounds_left, entrance, cellar, tunnel;
    short entrance_shares[ROLES], his_officers, his_travelers[RANKS], his_score, result;
} Position;

typedef struct { Position to[MOST_MOVES]; int count; } Moves;

static inline int total(const short *counts, int n) { int sum = 0; EACH(i, n) sum += counts[i]; return sum; }
static inline int is_police(int role) { return role >= 0 && TYPE[role] == POLICE; }
static inline int corpse_kind(int role) { return role == PEASANT_ROLE ? PEASANT_CORPSE : RANK[role]; }
static inline int money(const Position *p) { return p->track + CHECK * p->checks; }

static int of_type(const short *counts, int type) {
    int sum = 0;
    EACH(role, ROLES) sum += TYPE[role] == type ? counts[role] : 0;
    return sum;
}

static void gain(Position *p, int francs) {
    p->track = p->house_rules[UNLIMITED_WEALTH] ? p->track + francs : MIN(TRACK_LIMIT, p->track + francs);
}

static int end_bonus(const Position *p) {
    int francs = 0;
    EACH(role, ROLES) if (p->built[role] && (FRANCS_PER_EXIT[role] || FRANCS_PER_CHECK[role]))
        francs += FRANCS_PER_EXIT[role] * of_type(p->exit, TYPE[role]) + FRANCS_PER_CHECK[role] * p->checks;
    return francs;
}

static int caught(const Position *p) {
    int police = 0;
    EACH(room, ROOMS) police |= is_police(p->rooms[room]);
    return police && total(p->corpses, CORPSE_KINDS);
}

/* Maurice. A card not yet revealed is UNSEEN. */
enum { UNSEEN = -2 };

static int welcome(short *rooms, int arrival) {
    EACH(room, ROOMS) {
        int moved = rooms[room];
        rooms[room] = arrival;
        if ((arrival = moved) == NOBODY) break;
    }
    return arrival;
}

static int sold(short *rooms, int captive) {
    for (int room = ROOMS - 1; captive != NOBODY && room >= 0; room--)
        if (is_police(rooms[room])) rooms[room] = captive = NOBODY;
    return captive;
}

static void foresee_his_score(Position *p) {
    short rooms[ROOMS];
    memcpy(rooms, p->his_rooms, sizeof rooms);
    int francs = p->tunnel, unseen = MAX(0, p->rounds_left - HORIZON) - 2 * p->his_officers;
    EACH(round, MIN(p->rounds_left, HORIZON) + 1) {
        int card = sold(rooms, round ? welcome(rooms, UNSEEN) : p->cellar);
        francs += card >= 0 ? VALUE[card] : 0;
        unseen += card == UNSEEN;
    }
    int deck = 0;
    EACH(rank, RANKS) deck += CORPSE_VALUE[rank] * p->his_travelers[rank];
    p->his_score = francs + MAX(0, unseen) * deck / MAX(1, total(p->his_travelers, RANKS));
}

static void end_round(Position *p) {
    int card = sold(p->his_rooms, p->cellar), rent = p->rent;
    p->tunnel += card >= 0 ? VALUE[card] : 0;
    p->cellar = NOBODY;
    p->actions = p->free_stab = 0;
    if (caught(p)) { p->result = FAILED; return; }
    EACH(room, ROOMS) if (p->rooms[room] != NOBODY) {
        rent += RENT_PER_KEY * p->keys[room];
        p->exit[p->rooms[room]]++;
        p->rooms[room] = NOBODY;
    }
    gain(p, rent);
    p->track -= WAGE * MAX(0, total(p->hand, ROLES) - p->spared_wages);
    if (p->track < 0) p->result = FAILED;
    else if (!p->rounds_left) {
        if (p->house_rules[UNCAPPED_BONUSES]) p->track += end_bonus(p); else gain(p, end_bonus(p));
        p->result = p->burials_due > 0 || total(p->corpses, CORPSE_KINDS) ? FAILED_AT_THE_END : COUNTED;
    }
}

static int can_stab(const Position *p) {
    EACH(type, APTITUDES) if (!of_type(p->hand, type)) return 0;
    EACH(room, ROOMS) if (p->his_rooms[room] != NOBODY) return 1;
    return 0;
}

static void offer(Moves *moves, const Position *p) {
    if (moves->count == MOST_MOVES) return;
    Position *next = &moves->to[moves->count++];
    *next = *p;
    if (!p->actions && !(p->free_stab && can_stab(p))) end_round(next);
}

/* Each way to spend from `least` to `most` cards that do not come back. `prize` joins the hand afterwards. */
static void spend(Moves *moves, Position *p, int action, int from, int least, int most, const short *prize) {
    if (least <= 0) {
        EACH(room, prize ? ROOMS : 0) if (prize[room] != NOBODY) p->hand[prize[room]]++;
        offer(moves, p);
        EACH(room, prize ? ROOMS : 0) if (prize[room] != NOBODY) p->hand[prize[room]]--;
    }
    for (int role = from; most > 0 && role < ROLES; role++) if (p->hand[role] && TYPE[role] != action) {
        short *pile = role == PEASANT_ROLE ? &p->bistro : &p->exit[role];
        p->hand[role]--, ++*pile;
        spend(moves, p, action, role, least - 1, most - 1, prize);
        p->hand[role]++, --*pile;
    }
}

static void pay(Moves *moves, Position *p, int action, int ranks, int discount, const short *prize) {
    int free = p->all_return[action] ? total(p->hand, ROLES) : of_type(p->hand, action);
    spend(moves, p, action, 0, ranks - discount - free, p->all_return[action] ? 0 : ranks, prize);
}

static void seizures(Moves *moves, const Position *from, int action) {
    for (int set = 1; set < 1 << ROOMS; set++) {
        if (set & (set - 1) && !from->any_number[action]) continue;
        Position p = *from;
        short prize[ROOMS];
        int ranks = 0, empty = 0;
        EACH(room, ROOMS) {
            prize[room] = set >> room & 1 ? p.rooms[room] : NOBODY;
            empty |= set >> room & 1 && prize[room] == NOBODY;
            if (prize[room] == NOBODY) continue;
            ranks += RANK[prize[room]];
            p.corpses[RANK[prize[room]]] += action == POLICE;
            p.rooms[room] = NOBODY;
        }
        if (!empty) pay(moves, &p, action, ranks, p.discount[action], action == MERCHANT ? prize : 0);
    }
    Position p = *from;
    EACH(n, MIN(from->bistro, action == MERCHANT ? from->peasants : 1)) {
        p.bistro--;
        if (action == MERCHANT) p.hand[PEASANT_ROLE]++; else p.corpses[PEASANT_CORPSE]++;
        offer(moves, &p);
    }
}

/* The room that proposals.proposed_mark gives. */
static void mark(Position *p, short *marks) {
    int best = NOBODY, lowest = 4;
    EACH(room, ROOMS) {
        int order = marks == p->keys ? 2 * (p->rooms[room] == NOBODY) + p->services[room] : p->keys[room];
        if (!marks[room] && order < lowest) best = room, lowest = order;
    }
    if (best != NOBODY) marks[best] = 1;
}

static void raise_annex(Position *p, int role) {
    p->built[role]++;
    p->graves += RANK[role];
    if (KEY[role]) mark(p, p->keys);
    if (ROOM_SERVICE[role]) mark(p, p->services);
    p->discount[ACTION[role]] += DISCOUNT[role];
    p->any_number[ACTION[role]] |= ANY_NUMBER[role];
    p->all_return[ACTION[role]] |= ACCOMPLICES_RETURN[role];
    p->peasants = MAX(p->peasants, PEASANTS[role]);
    p->rent += RENT[role];
    p->spared_wages += SPARED_WAGE[role];
    gain(p, FRANCS[role] + FRANCS_PER_ANNEX[role] * of_type(p->built, TYPE[role]));
}

static void builds(Moves *moves, const Position *from) {
    EACH(role, ROLES) if (from->hand[role] && TYPE[role] != POLICE && role != PEASANT_ROLE) {
        Position p = *from;
        p.hand[role]--;
        raise_annex(&p, role);
        pay(moves, &p, ARTISAN, RANK[role], from->discount[ARTISAN], 0);
    }
}

static void burials(Moves *moves, const Position *from, int first_kind, int ranks) {
    for (int kind = first_kind; from->graves && kind < CORPSE_KINDS; kind++) if (from->corpses[kind]) {
        Position p = *from;
        int peasant = kind == PEASANT_CORPSE, more = ranks + (peasant ? 0 : kind);
        p.corpses[kind]--, p.graves--;
        p.burials_due -= !(peasant && p.house_rules[TRAVELERS_ONLY]);
        gain(&p, CORPSE_VALUE[kind]);
        pay(moves, &p, RELIGIOUS, more, p.discount[RELIGIOUS], 0);
        if (p.any_number[RELIGIOUS]) burials(moves, &p, kind, more);
    }
}

static void spend_each_aptitude(Moves *moves, Position *p, int type) {
    if (type == APTITUDES) { offer(moves, p); return; }
    EACH(role, ROLES) if (p->hand[role] && TYPE[role] == type) {
        p->hand[role]--, p->exit[role]++;
        spend_each_aptitude(moves, p, type + 1);
        p->hand[role]++, p->exit[role]--;
    }
}

static void stabs(Moves *moves, const Position *from) {
    EACH(room, ROOMS) if (from->his_rooms[room] != NOBODY) {
        Position p = *from;
        if (p.free_stab) p.free_stab = 0; else p.actions--;
        p.corpses[RANK[p.his_rooms[room]]]++;
        p.his_rooms[room] = NOBODY;
        foresee_his_score(&p);
        spend_each_aptitude(moves, &p, 0);
    }
}

/* The position after each move. A pass comes first. */
static void list_moves(Moves *moves, const Position *from) {
    Position p = *from;
    moves->count = 0;
    if (from->actions) p.actions--; else p.free_stab = 0;
    offer(moves, &p);
    if (can_stab(from)) stabs(moves, from);
    if (!from->actions) return;
    seizures(moves, &p, MERCHANT);
    seizures(moves, &p, POLICE);
    builds(moves, &p);
    burials(moves, &p, 0, 0);
    while (p.track >= CHECK) p.track -= CHECK, p.checks++, offer(moves, &p);
}
