## Names shared by the commentary, the window and the files.

type-normal = Normal
type-fire = Fire
type-water = Water
type-electric = Electric
type-grass = Grass
type-ice = Ice
type-fighting = Fighting
type-poison = Poison
type-ground = Ground
type-flying = Flying
type-psychic = Psychic
type-bug = Bug
type-rock = Rock
type-ghost = Ghost
type-dragon = Dragon
type-dark = Dark
type-steel = Steel
type-fairy = Fairy

condition-sleep = Asleep
condition-paralysis = Paralysed
condition-freeze = Frozen
condition-poison = Poisoned
condition-toxic = Badly poisoned
condition-burn = Burnt
condition-confusion = Confused
ailment-burn = Burn
ailment-toxic = Toxic
ailment-poison = Poison
ailment-freeze = Freeze
ailment-paralysis = Paralysis
ailment-sleep = Sleep

stat-hp = HP
stat-atk = Attack
stat-def = Defence
stat-spa = Sp. Attack
stat-spd = Sp. Defence
stat-spe = Speed

category-physical = Physical
category-special = Special
category-status = Status

item-max-potion = Repair Kit
item-full-heal = Polish

side-a = Red
side-b = Blue

ai-random = Random
ai-simple = Simple
ai-improved = Improved
ai-master = Master
ai-exploit = The trick

game-free-fight = Free Fight
game-classic = Classic

rules-original = Original
rules-championship = Championship
rules-custom = Own rules
rules-classic = Classic
