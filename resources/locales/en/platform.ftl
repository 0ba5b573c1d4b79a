## What the window needs of the machine.

window-no-display = There is no display to open a window on. `freefight simulate` plays battles without one.
window-no-adapter = No graphics adapter was found (Vulkan, Metal or DirectX 12). On Linux, a software driver such as mesa-vulkan-drivers will do. `freefight simulate` plays battles without one.
window-no-library = The window needs the library { $library }, which isn't installed. `freefight simulate` plays battles without it.
window-lost = The window had to close, because the graphics device or the display stopped working.

## The browser's storage, backups, dropped files and links.

store-browser-full = This browser has no more room for saves. Export everything in Settings, then delete some replays.
store-browser-blocked = This browser doesn't let the game save. Allow this site to store data, or export everything in Settings before you leave.
holds-backup = A backup of { $count } of the game's files.
backup-other-file = This isn't a backup as "Export everything" writes it, with one JSON value a line.
backup-entry = entry { $number }
backup-miscounted = It should hold { $count } files, so it has been cut short or added to.
backup-too-much = A backup holds at most { $files } files and { $most } MiB. Delete some replays first.
backup-title = Your saves
backup-blurb = One file holds your Career, records, teams, battles and settings. Importing it here, in a browser or on another computer adds to what is there.
backup-export = Export everything
backup-import = Import a backup
backup-exported = Everything is in { $path }
backup-left-out = It was left out of the backup.
backup-question = Add the Career, records, teams, battles and settings in { $name } to yours?
backup-imported = The Career, records and settings are merged. Teams and battles added: { $count }.
drop-other-file = The window opens replays, teams, rosters, rule sets and backups, and this is none of them.
drop-not-now = Leave this screen first, and then drop the file again.
link-bad = This link can't be opened.
link-bad-part = The game doesn't know "{ $part }".
link-copy = Copy link
link-run-title = Play the run { $code }?
link-run-text = Your own run is put aside, and you can take it up when this one ends.
link-run-play = Play it
backup-add = Add them
link-waits = The link will open when you leave this screen.
