// WebSockets, by number. What arrives waits here until the game asks for it, as it must while the tab is hidden.

import { wake } from "./page.js";

const lines = new Map();
let lastNumber = 0;

/** A hidden tab draws no frames, so the game can't say this itself. */
function tellVisibility(socket) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: document.hidden ? "away" : "back" }));
}

// A worker loads this too, and has no document.
globalThis.document?.addEventListener("visibilitychange", () => lines.forEach(({ socket }) => tellVisibility(socket)));

export function open(address) {
  const line = { socket: null, unsent: [], unread: [] };
  lines.set(++lastNumber, line);
  try {
    line.socket = new WebSocket(address);
  } catch {
    // An HTTPS page may not open a plain socket. It reads as one that has ended.
    return lastNumber;
  }
  line.socket.onopen = () => {
    line.unsent.splice(0).forEach((text) => line.socket.send(text));
    if (document.hidden) tellVisibility(line.socket);
  };
  line.socket.onmessage = ({ data }) => {
    if (typeof data === "string") line.unread.push(data);
    wake();
  };
  return lastNumber;
}

export function send(number, text) {
  const { socket, unsent } = lines.get(number);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  else unsent.push(text);
}

export function receive(number) {
  return lines.get(number).unread.shift();
}

export function hasEnded(number) {
  return (lines.get(number).socket?.readyState ?? WebSocket.CLOSED) === WebSocket.CLOSED;
}

export function close(number) {
  lines.get(number).socket?.close();
  lines.delete(number);
}
