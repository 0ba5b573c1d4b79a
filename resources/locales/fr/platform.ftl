## What the window needs of the machine.

window-no-display = Aucun écran où ouvrir une fenêtre. `freefight simulate` joue des combats sans écran.
window-no-adapter = Aucune carte graphique trouvée (Vulkan, Metal ou DirectX 12). Sous Linux, un pilote logiciel comme mesa-vulkan-drivers suffit. `freefight simulate` joue des combats sans carte graphique.
window-no-library = La fenêtre a besoin de la bibliothèque { $library }, qui n’est pas installée. `freefight simulate` joue des combats sans elle.
window-lost = La fenêtre a dû se fermer, car la carte graphique ou l’affichage a cessé de fonctionner.
