// A classic script, since a page that is opened as a file can load no module to say what is wrong.
"use strict";

const WORDS = {
  en: {
    loading: "Loading…",
    starting: "Setting up the ring…",
    listen: "Turn on screen reader support",
    reload: "Load it again",
    "from-file": "This page has to come from a web server. It can't be opened as a file.",
    "old-browser": "This browser is too old for Jumble Jab, or has WebAssembly turned off.",
    "no-webgl":
      "Jumble Jab needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.",
    "not-loaded": "The game couldn't be downloaded. Check your connection.",
    "graphics-lost": "The browser has taken the game's graphics away. Waiting for them to come back…",
    crashed: "The game has stopped because of an error. Whatever it had saved is still there.",
  },
  fr: {
    loading: "Chargement…",
    starting: "On monte le ring…",
    listen: "Activer la prise en charge du lecteur d’écran",
    reload: "Recharger",
    "from-file": "Cette page doit venir d’un serveur web. Elle ne s’ouvre pas comme un fichier.",
    "old-browser": "Ce navigateur est trop ancien pour Jumble Jab, ou WebAssembly y est désactivé.",
    "no-webgl":
      "Jumble Jab a besoin de WebGL 2, absent de ce navigateur ou désactivé. Active l’accélération graphique dans ses paramètres, ou essaie un autre navigateur.",
    "not-loaded": "Le jeu n’a pas pu être téléchargé. Vérifie ta connexion.",
    "graphics-lost": "Le navigateur a retiré son affichage au jeu. On attend qu’il revienne…",
    crashed: "Le jeu s’est arrêté à cause d’une erreur. Tout ce qu’il avait enregistré est toujours là.",
  },
  es: {
    loading: "Cargando…",
    starting: "Montando el ring…",
    listen: "Activar el lector de pantalla",
    reload: "Volver a cargar",
    "from-file": "Esta página tiene que venir de un servidor web. No se puede abrir como archivo.",
    "old-browser": "Este navegador es demasiado antiguo para Jumble Jab, o tiene WebAssembly desactivado.",
    "no-webgl":
      "Jumble Jab necesita WebGL 2, que este navegador no tiene o ha desactivado. Activa la aceleración gráfica en sus ajustes o prueba con otro navegador.",
    "not-loaded": "No se ha podido descargar el juego. Comprueba tu conexión.",
    "graphics-lost": "El navegador le ha quitado los gráficos al juego. Esperando a que vuelvan…",
    crashed: "El juego se ha detenido por un error. Todo lo que había guardado sigue ahí.",
  },
};

function say(key) {
  return WORDS[document.documentElement.lang][key];
}

/** Covers the game with a message, or uncovers it if there is none. */
window.showCurtain = (key, { canReload = false } = {}) => {
  const element = (id) => document.getElementById(id);
  element("curtain").hidden = !key;
  element("progress").hidden = key !== "loading" && key !== "starting";
  element("message").textContent = key ? say(key) : "";
  element("reload").hidden = !canReload;
  element("reload").textContent = say("reload");
  element("reload").onclick = () => location.reload();
  element("listen").textContent = say("listen");
};

function whatIsMissing() {
  if (location.protocol === "file:") return "from-file";
  if (!window.WebAssembly || !window.DecompressionStream) return "old-browser";
  return document.createElement("canvas").getContext("webgl2") ? null : "no-webgl";
}

function start() {
  const languages = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  document.documentElement.lang = languages.find((code) => code in WORDS) ?? "en";
  const missing = whatIsMissing();
  window.showCurtain(missing ?? "loading");
  if (missing) return;
  import("./load.js")
    .then((module) => module.load())
    .catch((error) => {
      console.error(error);
      window.showCurtain(error instanceof WebAssembly.CompileError ? "old-browser" : "not-loaded", { canReload: true });
    });
}

start();
