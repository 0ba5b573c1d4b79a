## Names shared by the commentary, the window and the files.

type-normal = Normal
type-fire = Feu
type-water = Eau
type-electric = Électrique
type-grass = Plante
type-ice = Glace
type-fighting = Combat
type-poison = Poison
type-ground = Sol
type-flying = Vol
type-psychic = Psy
type-bug = Insecte
type-rock = Roche
type-ghost = Spectre
type-dragon = Dragon
type-dark = Ténèbres
type-steel = Acier
type-fairy = Fée

condition-sleep = Endormi
condition-paralysis = Paralysé
condition-freeze = Gelé
condition-poison = Empoisonné
condition-toxic = Gravement empoisonné
condition-burn = Brûlé
condition-confusion = Confus
ailment-burn = Brûlure
ailment-toxic = Toxique
ailment-poison = Poison
ailment-freeze = Gel
ailment-paralysis = Paralysie
ailment-sleep = Sommeil

stat-hp = PV
stat-atk = Attaque
stat-def = Défense
stat-spa = Attaque Spé.
stat-spd = Défense Spé.
stat-spe = Vitesse

category-physical = Physique
category-special = Spéciale
category-status = Statut

item-max-potion = Rustine
item-full-heal = Cirage

side-a = Rouge
side-b = Bleu

ai-random = Aléatoire
ai-simple = Simple
ai-improved = Améliorée
ai-master = Maître
ai-exploit = L'astuce

game-free-fight = Free Fight
game-classic = Classique

rules-original = Originales
rules-championship = Championnat
rules-custom = Règles perso
rules-classic = Classique
