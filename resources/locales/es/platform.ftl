## What the window needs of the machine.

window-no-display = No hay ninguna pantalla en la que abrir una ventana. `freefight simulate` juega combates sin ella.
window-no-adapter = No se ha encontrado ningún adaptador gráfico (Vulkan, Metal o DirectX 12). En Linux basta un controlador por software, como mesa-vulkan-drivers. `freefight simulate` juega combates sin adaptador.
window-no-keyboard-library = La ventana necesita la biblioteca libxkbcommon-x11, que no está instalada. `freefight simulate` juega combates sin ella.
