## What the window needs of the machine.

window-no-display = No hay ninguna pantalla en la que abrir una ventana. `freefight simulate` juega combates sin ella.
window-no-adapter = No se ha encontrado ningún adaptador gráfico (Vulkan, Metal o DirectX 12). En Linux basta un controlador por software, como mesa-vulkan-drivers. `freefight simulate` juega combates sin adaptador.
window-no-library = La ventana necesita la biblioteca { $library }, que no está instalada. `freefight simulate` juega combates sin ella.
window-lost = La ventana ha tenido que cerrarse porque el dispositivo gráfico o la pantalla ha dejado de funcionar.
