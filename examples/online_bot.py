"""A bot that plays over a network, on the `websockets` library. It chooses at random.

python3 online_bot.py http://127.0.0.1:7520/                   opens a room, and prints its link
python3 online_bot.py 'http://127.0.0.1:7520/#room=7GQ2M4XD'   takes the free seat there
"""

import json
import random
import secrets
import sys
import time
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

server, _, room = sys.argv[1].partition("#room=")
server = server.rstrip("/")
# The same token gets the same seat back.
hello = {
    "protocol": 1,
    "name": "Dice",
    "token": secrets.token_hex(16),
    "match": {"rules": "league"},
}


def choose(ask: dict[str, Any]) -> Any:
    if ask["ask"] == "team-order":
        return random.sample(range(1, 7), 6)
    return random.choice(ask["legal"])


def play() -> None:
    global room
    address = f"{server.replace('http', 'ws', 1)}/rooms/{room}".rstrip("/")
    with connect(address, max_size=None) as socket:
        socket.send(json.dumps(hello))
        while True:
            message = json.loads(socket.recv())
            if "id" in message:
                socket.send(json.dumps({"id": message["id"], "choice": choose(message)}))
            elif message["ask"] == "welcome":
                room = message["room"]
                print(f"{server}/#room={room}", flush=True)
            elif message["ask"] == "end":
                print(message["result"], "after", message["turns"], "turns", flush=True)
            elif message["ask"] == "refused":
                sys.exit(f"{message['message']} {message['detail']}")
            elif message["ask"] == "room" and message["stage"] == "over":
                return socket.send(json.dumps({"do": "leave"}))


for _attempt in range(60):
    try:
        play()
        break
    except (OSError, WebSocketException) as error:
        print(f"{error}; trying again", file=sys.stderr)
        time.sleep(1)
else:
    sys.exit("The server can't be reached.")
