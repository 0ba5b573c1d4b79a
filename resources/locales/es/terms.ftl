## Names shared by the commentary, the window and the files.

type-normal = Normal
type-fire = Fuego
type-water = Agua
type-electric = Eléctrico
type-grass = Planta
type-ice = Hielo
type-fighting = Lucha
type-poison = Veneno
type-ground = Tierra
type-flying = Volador
type-psychic = Psíquico
type-bug = Bicho
type-rock = Roca
type-ghost = Fantasma
type-dragon = Dragón
type-dark = Siniestro
type-steel = Acero
type-fairy = Hada

condition-sleep = Dormido
condition-paralysis = Paralizado
condition-freeze = Congelado
condition-poison = Envenenado
condition-toxic = Gravemente envenenado
condition-burn = Quemado
condition-confusion = Confuso
ailment-burn = Quemadura
ailment-toxic = Tóxico
ailment-poison = Veneno
ailment-freeze = Congelación
ailment-paralysis = Parálisis
ailment-sleep = Sueño

stat-hp = PS
stat-atk = Ataque
stat-def = Defensa
stat-spa = At. Especial
stat-spd = Def. Especial
stat-spe = Velocidad

category-physical = Físico
category-special = Especial
category-status = Estado

item-max-potion = Parche
item-full-heal = Betún

side-a = Rojo
side-b = Azul

ai-random = Aleatoria
ai-simple = Simple
ai-improved = Mejorada
ai-master = Maestra
ai-exploit = El truco

game-free-fight = Free Fight
game-classic = Clásico

rules-original = Originales
rules-championship = Campeonato
rules-custom = Reglas propias
rules-classic = Clásico
