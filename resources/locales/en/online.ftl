## Refusals, by their codes

online-refused = { $meaning }
online-detail = ({ $detail })
refusal-bad-message = The server couldn't read the message.
refusal-bad-version = The server runs another version of the game. Both need the same one.
refusal-bad-match = The server can't play this match.
refusal-bad-origin = Only this server's own page may connect from a browser.
refusal-bad-host = The server doesn't go by this name. Use its address, or start it with --host and the name.
refusal-too-big = The message is over 64 KiB. A roster or a team of your own may be too large to send.
refusal-too-slow = The first message took too long to reach the server.
refusal-too-fast = The server has had too many requests from here. Wait a little.
refusal-server-full = The server is full, or has too many connections from this address.
refusal-room-full = The room has as many watchers as it can hold.
refusal-no-room = There is no such room. The link may be mistyped, or the room may have closed.
refusal-seat-in-use = Your seat in this room is in use in another window.
refusal-replaced = Your seat has been taken up in another window.
refusal-no-seat = Only a player can do that.
refusal-stale-id = That isn't the id of an ask that is waiting for your answer.
refusal-illegal-choice = That choice isn't allowed.
refusal-not-now = That can't be done just now.
refusal-not-saved = The server can't write to its disk, so it has changed nothing.

## What is wrong with a message or a file

online-versions = The server is Jumble Jab { $game }, with protocol { $ours }. The client is { $version }, with protocol { $found }.
online-bad-token = A token is { $digits } hexadecimal digits.
online-bad-lineup = A line-up has each number from 1 to 6 once.
online-taken = That scrapper isn't there to be picked.
online-draft-with-team = A draft can't also have a given team.
online-not-text = A message must be text, in UTF-8.
online-watch-needs-room = Watching needs a room's link, and not just a server's address.
online-damaged-room = This doesn't fit the rest of the room.
online-out-of-step = What the server has sent doesn't follow from the battle so far.
online-not-understood = The server may run another version of the game.
problem-online-file = This is a server's room, or a ticket to a seat in one. It holds secrets, so only the server or the game that wrote it reads it.

## Connecting

online-bad-link = “{ $link }” isn't a link to a room or a server. A room's link looks like http://192.168.1.20:7520/#room=7GQ2M4XD.
online-lost = The connection to the server has been lost.
online-retrying = Trying again… Nothing is lost.
online-nobody-there = Nothing is listening at { $server }. The host's game may be closed.
online-no-answer = { $server } doesn't answer. You may be on different networks, or a firewall may be in the way.
online-unreachable = { $server } can't be reached: { $cause }.
online-not-secure = No secure connection could be made to { $server }: { $cause }.
online-not-a-game = { $server } answers “{ $status }”. Its game server may be down, or it may have none.
online-page-cannot-connect = No game server answers at { $server }. It may be off or full.

## serve

serve-port-taken = Another program is already listening at { $address }.
serve-not-ours = { $address } isn't an address of this machine.
serve-cannot-listen = Can't listen at { $address }: { $cause }.
serve-folder-taken = Another server keeps its rooms in this folder. Give each its own.
serve-misnamed = A room's file must be named after its code, in capitals.
serve-no-site = This folder isn't the browser's build of the game, which has index.html and a game-… folder.
serve-data-in-site = The rooms' files hold secrets, so they can't be inside the folder that is served.
serve-rooms-in = The rooms are kept in { $folder }. Ctrl-C stops the server, and loses none.
serve-without-site = There is no browser build here, so guests need the game itself. --web names one.
serve-page = This is a Jumble Jab server without the browser's version of the game. Open the game on your computer, choose Two players and then Join, and paste the link that you were sent.
reach-machine = Only this computer can reach it.
reach-network = Anyone on your network can reach it. From the internet nobody can, unless your router lets them in.
reach-internet = Anyone on the internet can reach it, unless a firewall stops them.

## join

join-role-a = You have the red corner. Send the link to your foe.
join-role-b = You have the blue corner.
join-role-watcher = You are watching.
join-battle = Turn { $turns }: { $how }
online-match-won = { $name } wins the match.
online-match-drawn = The match is drawn.
join-interrupted = Stopped. To take the seat up again, join { $link } with the same bot.
join-match-is-set = The room's opener has set the match. With a link, you can give only your own team, with --team-a.
join-team-in-window = In the window you choose among your saved teams. Import the file under Teams first.
join-team-unused = This room doesn't ask for your own team, so yours isn't used.

## Hosting and joining in the window

place-here = One screen
place-host = Host
place-join = Join
set-up-you = You
set-up-timer = Timer
set-up-seconds = { $seconds } s
set-up-timer-blurb = With a timer, whoever gives no order in time loses the battle.
teams-own = Each their own
host-where = Where is the room?
host-here = On this computer
host-on-server = On a server
host-server-blurb = The address of a server that you or your school runs. Nothing listens on this computer.
host-on-this-site = On the server that this page came from, { $server }. It has to be a game server, and not a site that only holds the page. Anyone who can open this page can use your link.
host-for-machine = This computer only
host-for-network = Your network
host-for-internet = The internet
host-while-open = Only someone with the link can enter your room, and the game stops listening when you leave.
host-open = Open the room
host-again = Host this room again?
host-needs-same-address = The room's link has that address, so it can be hosted nowhere else.
join-link = The link that you were sent
join-paste = Paste
join-blurb = You take the free corner. If both are taken, you watch.
join-play = Take a seat
join-watch = Only watch
join-no-room = { $link } is a server's address, with no room in it. A room's link ends in #room= and a code.
seats-room = A match on two screens
seats-against = A match against { $name }, on two screens

## In a room

room-title = Two screens
room-connecting = Connecting to { $server }…
room-failed = Couldn't get into the room
room-elsewhere = You are playing somewhere else
room-retry = Try again
room-play-here = Play here
room-as-another = Join as someone else
room-forget = Forget this room
room-send-link = Send this link to your foe
room-link-for-watchers = Anyone else with this link can watch
room-how-to-open = They open it in a browser, or paste it under Two players, Join.
room-needs-game = They paste it under Two players, Join. This copy of the game has no version for browsers with it.
room-empty-seat = Waiting for someone to open the link…
room-you = { $name } (you)
room-here = { $name } is here.
room-waiting-for-return = Waiting for { $name } to come back…
room-timer-seconds = { $seconds } s an order
room-choose-team = Choose your team. Your foe sees it only once both have chosen.
room-no-teams = Each player may bring a team, but you have saved none for this game.
room-deal-me = Deal me a team
room-choosing-teams = The teams are being chosen.
room-waiting-for = Waiting for { $name }…
room-waiting-for-both = Waiting for { $a } and { $b }…
room-waiting-for-server = Waiting for the server…
room-watching = You are watching.
room-away = { $name } isn't connected.
room-claim-in = In { $time } you can claim the win, or go on waiting.
room-claim = Claim the win
room-your-time = You have { $time } left
room-their-time = Timer: { $time }
room-hurry = Your time is nearly up.
room-goes-on = The battle doesn't pause. Watchers: { $watchers }.
room-timer-on = Time both players
room-timer-off = Withdraw my timer
room-copy-for-watchers = Copy the link for watchers
room-rematch-offered = Waiting for { $name } to accept the rematch…
room-wants-rematch = { $name } wants a rematch.
room-has-left = { $name } has left the room.
room-walkover = { $loser } has left, so { $winner } wins the match.
room-leave-title = Leave the room?
room-leave-kept = If you leave for now, your seat is kept, and Continue brings you back.
room-leave-hosting = The room is on this computer, so it is shut until then.
room-leave-claim = A foe who has waited two minutes for you may claim the win.
room-concede = Give up the match
room-leave-for-good = Leave for good
