## What the window needs of the machine.

window-no-display = There is no display to open a window on. `freefight simulate` plays battles without one.
window-no-adapter = No graphics adapter was found (Vulkan, Metal or DirectX 12). On Linux, a software driver such as mesa-vulkan-drivers will do. `freefight simulate` plays battles without one.
window-no-library = The window needs the library { $library }, which isn't installed. `freefight simulate` plays battles without it.
window-lost = The window had to close, because the graphics device or the display stopped working.
