## What the window needs of the machine.

window-no-display = No hay ninguna pantalla en la que abrir una ventana. `freefight simulate` juega combates sin ella.
window-no-adapter = No se ha encontrado ningún adaptador gráfico (Vulkan, Metal o DirectX 12). En Linux basta un controlador por software, como mesa-vulkan-drivers. `freefight simulate` juega combates sin adaptador.
window-no-library = La ventana necesita la biblioteca { $library }, que no está instalada. `freefight simulate` juega combates sin ella.
window-lost = La ventana ha tenido que cerrarse porque el dispositivo gráfico o la pantalla ha dejado de funcionar.

## The browser's storage, backups, dropped files and links.

store-browser-full = A este navegador no le queda sitio para guardar. Exporta todo en los ajustes y borra algunas repeticiones.
store-browser-blocked = Este navegador no deja que el juego guarde. Permite que este sitio almacene datos, o exporta todo en los ajustes antes de irte.
holds-backup = Una copia de seguridad de { $count } archivos del juego.
backup-other-file = No es una copia de seguridad como las que escribe «Exportar todo», con un valor JSON por línea.
backup-entry = entrada { $number }
backup-miscounted = Debería contener { $count } archivos, así que se ha cortado o ampliado.
backup-too-much = Una copia de seguridad admite como máximo { $files } archivos y { $most } MiB. Borra antes algunas repeticiones.
backup-title = Tus partidas
backup-blurb = Un solo archivo contiene tu carrera, tu historial, equipos, combates y ajustes. Al importarlo aquí, en un navegador o en otro ordenador, se suma a lo que haya.
backup-export = Exportar todo
backup-import = Importar una copia
backup-exported = Todo está en { $path }
backup-left-out = No se ha incluido en la copia.
backup-question = ¿Añadir a los tuyos la carrera, el historial, los equipos, los combates y los ajustes de { $name }?
backup-imported = La carrera, el historial y los ajustes se han combinado. Equipos y combates añadidos: { $count }.
drop-other-file = La ventana abre repeticiones, equipos, plantillas, reglas y copias de seguridad, y este archivo no es ninguno de ellos.
drop-not-now = Sal primero de esta pantalla y vuelve a soltar el archivo.
link-bad = No se puede abrir este enlace.
link-bad-part = El juego no conoce «{ $part }».
link-copy = Copiar enlace
link-run-title = ¿Jugar la gira { $code }?
link-run-text = Tu gira se aparta, y podrás retomarla cuando termine esta.
link-run-play = Jugarla
backup-add = Añadirlos
link-waits = El enlace se abrirá cuando salgas de esta pantalla.
