#include "game/kinds.h"

#include "base/memory.h"

static const Lore terrains[TERRAIN_COUNT] = {
    [TERRAIN_UNSEEN] = {"dark", ' ', "You have not seen what is here."},
    [TERRAIN_VOID] = {"void", ' ', "Nothing is here, and nothing can be."},
    [TERRAIN_WALL] = {"wall", '#', "Whatever is shoved into it is hurt, and reels."},
    [TERRAIN_FLOOR] = {"floor", '.', "Bare stone."},
    [TERRAIN_DOOR] = {"door", '+', "It swings for anyone and blocks sight and arrows. It burns."},
    [TERRAIN_GRASS] = {"grass", '"', "Pale and tall. It blocks sight until trampled, and burns."},
    [TERRAIN_STUBBLE] = {"stubble", ',', "Trampled grass. It hides nothing."},
    [TERRAIN_WATER] = {"water", '~', "Blows struck from it do # less. Nothing burns here."},
    [TERRAIN_FIRE] = {"fire", '&', "It does # a turn, and spreads to grass and doors."},
    [TERRAIN_SPIKES] = {"spikes", '^', "They do # to whoever comes first, and break."},
    [TERRAIN_CHASM] = {"chasm", ':',
                       "Monsters never return. You fall a level, lose # health and get no gift."},
    [TERRAIN_STAIRS] = {"stairs", '>', "The way down: some health, a fresh candle and a gift."},
    [TERRAIN_BELL] = {"bell", '$', "The Dawn Bell. Reach it, unchained, and morning comes again."},
};

static const Lore bestiary[SPECIES_COUNT] = {
    [SPECIES_NONE] = {"nobody", ' ', ""},
    [SPECIES_PLAYER] = {"you", '@', "The last ringer. Your blow does #."},
    [SPECIES_RAT] = {"rat", 'r', "Bites for #, and 1 more if you are between it and another foe."},
    [SPECIES_ARCHER] = {"archer", 'a',
                        "Shoots down a straight line for #. Arrows hit whoever is first."},
    [SPECIES_BOAR] =
        {"boar", 'b',
         "Charges in a line for # and cannot stop. Stand before a wall, then step aside."},
    [SPECIES_GARGOYLE] = {"gargoyle", 'G',
                          "Slow and heavy. Smashes three cells for #, then must rest."},
    [SPECIES_SQUIB] =
        {"squib", 'q',
         "Bursts for # all round. Any hurt only lights its fuse: shove it at its friends."},
    [SPECIES_MAGPIE] = {"magpie", 'm', "Steals an item and flees, but must rest every third turn."},
    [SPECIES_CANTOR] = {"cantor", 'c', "Sings echoes into being. They fade when it dies."},
    [SPECIES_ECHO] = {"echo", 'e', "A cantor's song with teeth. Strikes for #."},
    [SPECIES_WARDEN] =
        {"warden", 'W',
         "Thrusts two cells for #. Its shield stops blows unless it rests, reels or sleeps."},
    [SPECIES_GAFFER] =
        {"gaffer", 'g',
         "Hooks you down a line for # and drags you in, over whatever lies between."},
    [SPECIES_LAMPLIGHTER] = {"lamplighter", 'l',
                             "Lobs burning oil in a cross for #. Step away diagonally."},
    [SPECIES_TALLOW] =
        {"tallow", 't',
         "Strikes for #. A blow splits it in two if there is room; fire and walls do not."},
    [SPECIES_THURIFER] = {"thurifer", 'T',
                          "Swings its censer two cells out for #. Be closer, or farther."},
    [SPECIES_HUSH] = {"hush", 'h', "Comes when the candle is out, ever stronger. Strikes for #."},
    [SPECIES_SEXTON] =
        {"Sexton", 'S',
         "He chained the Bell and stays near it. He smashes for #, swings, tolls and sings."},
};

static const Lore items[ITEM_COUNT] = {
    [ITEM_NONE] = {"nothing", ' ', ""},
    [ITEM_SALVE] = {"salve", '!', "Heals #."},
    [ITEM_KNIFE] = {"knife", '/', "Thrown for #, past any shield."},
    [ITEM_FIREPOT] = {"firepot", '(', "Thrown. Sets a square of nine cells alight."},
    [ITEM_EYE] = {"eye", '0', "Thrown, or stuck to a monster. Sees for you for # turns."},
    [ITEM_CHART] = {"chart", '?', "Maps the level."},
    [ITEM_HANDBELL] = {"handbell", '{', "Every monster near you reels for # turns."},
    [ITEM_POPPY] = {"poppy", '%', "Thrown. Puts a square of nine cells to sleep."},
    [ITEM_MIRROR] = {"mirror", '=', "Change places with a monster in sight."},
    [ITEM_SEEDS] = {"seeds", ';', "Tall grass springs up all round you, and hunters lose you."},
    [ITEM_FLASK] = {"flask", ')', "Thrown. Floods nine cells, and drowns a squib."},
    [ITEM_CALTROPS] = {"caltrops", '-', "Thrown. Scatters spikes over five cells."},
    [ITEM_HOOK] = {"hook", '[', "Drags a monster to you, over whatever lies between."},
    [ITEM_CANDLE] = {"candle", '|', "Keeps the hush away for # more turns."},
};

static const Lore upgrades[UPGRADE_COUNT] = {
    [UPGRADE_NONE] = {"none", ' ', ""},
    [UPGRADE_LUNGE] = {"lunge", ' ', "A step straight at a monster also strikes it."},
    [UPGRADE_SWEEP] = {"sweep", ' ', "Your blow also strikes both cells beside its target."},
    [UPGRADE_SKIRMISH] = {"skirmish", ' ', "A step along a monster's side cuts it for #."},
    [UPGRADE_RAM] = {"ram", ' ', "What you shove flies a cell farther and crashes for # more."},
    [UPGRADE_WHIRL] = {"whirl", ' ', "Your shove throws back everything beside you."},
    [UPGRADE_MOMENTUM] = {"momentum", ' ', "Any death in sight readies your shove and dash."},
    [UPGRADE_THUNDER] = {"thunder", ' ', "Where your dash lands, monsters beside you reel."},
    [UPGRADE_SALAMANDER] = {"salamander", ' ',
                            "Fire cannot hurt you, and your dash leaves a trail of it."},
    [UPGRADE_SLIPPERS] = {"slippers", ' ',
                          "Sleepers take # turns longer to wake, and your blows are silent."},
    [UPGRADE_POISE] = {"poise", ' ', "A blow straight after waiting does # more."},
    [UPGRADE_VIGIL] = {"vigil", ' ',
                       "You know each level on arrival, and bring a candle of # more turns."},
    [UPGRADE_JUGGLER] = {"juggler", ' ', "Take # knives. A thrown knife can be picked up again."},
    [UPGRADE_HEART] = {"heart", ' ', "# more health, and a blow on a sleeper heals 1."},
    [UPGRADE_RIPOSTE] = {"riposte", ' ', "A blow on a resting or reeling monster does # more."},
    [UPGRADE_VAULT] = {"vault", ' ', "Your dash leaps monsters, and is ready # turns sooner."},
};

static const Lore attacks[ATTACK_COUNT] = {
    [ATTACK_NONE] = {"", ' ', ""},
    [ATTACK_ARROW] = {"aiming", ' ', "draws its bow"},
    [ATTACK_CHARGE] = {"charging", ' ', "lowers its tusks"},
    [ATTACK_SMASH] = {"smashing", ' ', "raises both fists"},
    [ATTACK_BLAST] = {"fizzing", ' ', "starts to fizz"},
    [ATTACK_SONG] = {"singing", ' ', "draws breath to sing"},
    [ATTACK_THRUST] = {"thrusting", ' ', "levels its pike"},
    [ATTACK_GAFF] = {"hooking", ' ', "swings back its gaff"},
    [ATTACK_OIL] = {"lobbing", ' ', "lights a jar of oil"},
    [ATTACK_CENSER] = {"swinging", ' ', "whirls a censer"},
    [ATTACK_KNELL] = {"tolling", ' ', "lifts a hammer to toll"},
};

const Lore *terrain_lore(Terrain terrain) {
    return &terrains[terrain];
}

const Lore *species_lore(Species species) {
    return &bestiary[species];
}

const Lore *item_lore(Item item) {
    return &items[item];
}

const Lore *upgrade_lore(Upgrade upgrade) {
    return &upgrades[upgrade];
}

const Lore *attack_lore(Attack attack) {
    return &attacks[attack];
}

const char *mood_name(Mood mood) {
    static const char *const names[MOOD_COUNT] = {"asleep", "wandering", "hunting"};
    return names[mood];
}

static const struct {
    const Lore *table;
    int32_t first, end;
} shelves[] = {
    [THING_TERRAIN] = {terrains, TERRAIN_FLOOR, TERRAIN_COUNT},
    [THING_SPECIES] = {bestiary, SPECIES_RAT, SPECIES_COUNT},
    [THING_ITEM] = {items, ITEM_SALVE, ITEM_COUNT},
    [THING_UPGRADE] = {upgrades, UPGRADE_LUNGE, UPGRADE_COUNT},
};

bool thing_nth(int32_t nth, Thing *thing) {
    for (size_t kind = 0; kind < COUNT_OF(shelves); kind++) {
        if (nth < shelves[kind].end - shelves[kind].first) {
            *thing = (Thing){(ThingKind)kind, shelves[kind].first + nth};
            return true;
        }
        nth -= shelves[kind].end - shelves[kind].first;
    }
    return false;
}

const Lore *thing_lore(Thing thing) {
    return &shelves[thing.kind].table[thing.id];
}
