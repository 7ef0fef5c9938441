/* referee/lab/bots/features.py, for a Position. */

#define PADDED_INPUTS ((INPUTS + 63) / 64 * 64)
#define ONE_OF(feature, which) x[AT_##feature + MAX(0, MIN(which, SIZE_##feature - 1))] = 1

static inline int standing(const Position *p) { return money(p) + PACE * p->rounds_left - p->his_score; }

static void describe(const Position *p, signed char *x) {
    int left = p->rounds_left, types[TYPES] = {0}, police = 0, aptitudes = 0, leaving = total(p->exit, ROLES);
    int corpses = total(p->corpses, CORPSE_KINDS), shortfall = ROOMS * left - p->entrance, bonus = end_bonus(p);
    int ahead = standing(p), hand = total(p->hand, ROLES);
    memset(x, 0, PADDED_INPUTS);
    EACH(role, ROLES) {
        x[AT_HAND + role] = p->hand[role];
        x[AT_ANNEXES + role] = p->built[role];
        x[AT_EXIT + role] = p->exit[role];
        x[AT_ENTRANCE + role] = p->entrance_shares[role];
    }
    EACH(role, ROLES) types[TYPE[role]] += p->hand[role];
    police = of_type(p->entrance_shares, POLICE);
    ONE_OF(ROUNDS_LEFT, left);
    x[AT_COUNTDOWN] = MIN(left, SIZE_ROUNDS_LEFT - 1);
    ONE_OF(ACTIONS, p->actions);
    x[AT_FREE_STAB] = p->free_stab;
    EACH(rule, HOUSE_RULES) x[AT_HOUSE_RULES + rule] = p->house_rules[rule];
    x[AT_POLICE_ODDS] = 50 * police / MAX(1, total(p->entrance_shares, ROLES));
    x[AT_OFFICERS] = MIN(p->his_officers, 4);
    EACH(rank, RANKS) x[AT_HIS_DECK + rank] = p->his_travelers[rank];
    int best_stab = 0, gap = 0;
    EACH(room, ROOMS) {
        int his = p->his_rooms[room];
        gap |= his == NOBODY;
        if (his != NOBODY && !is_police(his) && (gap || room < ROOMS - 1)) best_stab = MAX(best_stab, RANK[his] + 1);
        ONE_OF(MAURICE, 6 * room + (his == NOBODY ? 5 : is_police(his) ? 4 : RANK[his]));
        if (p->rooms[room] != NOBODY) x[AT_GUESTS + p->rooms[room]]++, leaving++;
    }
    ONE_OF(BEST_STAB, best_stab);
    ONE_OF(SPARE_ROUNDS, left - MAX(0, p->burials_due) + 2);
    x[AT_INCOME] = MIN((total(p->keys, ROOMS) + total(p->services, ROOMS) + p->rent) * left / 2, 100);
    ONE_OF(TRACK, p->track);
    x[AT_FRANCS] = MIN(p->track, SIZE_TRACK - 1);
    x[AT_CHECKS] = MIN(p->checks, 25);
    x[AT_STANDING] = MAX(-100, MIN(ahead, 100));
    x[AT_BONUS] = MIN(bonus, 100);
    EACH(type, TYPES) ONE_OF(HAND_TYPES, 5 * type + MIN(types[type], 4));
    EACH(type, APTITUDES) {
        ONE_OF(REACH, 4 * type + MIN(types[type] + p->discount[type], 3));
        aptitudes += types[type] > 0;
    }
    ONE_OF(HAND_SIZE, hand);
    ONE_OF(APTITUDES, aptitudes);
    ONE_OF(BISTRO, p->bistro);
    EACH(kind, CORPSE_KINDS) x[AT_CORPSES + kind] = p->corpses[kind];
    ONE_OF(CORPSE_COUNT, corpses);
    ONE_OF(GRAVES, p->graves);
    ONE_OF(SPARE_GRAVES, p->graves - corpses + 2);
    ONE_OF(BURIALS_DUE, p->burials_due);
    x[AT_CAUGHT] = caught(p);
    ONE_OF(DRAWS, p->entrance / ROOMS);
    ONE_OF(SHORTFALL, shortfall);
    if (shortfall > 0) ONE_OF(SECOND_DECK, p->entrance + leaving - shortfall + 4);
}
