// Storage that is blocked throws at the very mention of `localStorage`. It is then empty, and takes nothing.

function attempt(use, otherwise) {
  try {
    return use(localStorage);
  } catch (error) {
    return otherwise(error);
  }
}

const nothing = () => undefined;

export function get(key) {
  return attempt((storage) => storage.getItem(key), nothing);
}

export function set(key, value) {
  const cause = (error) => (error.name === "QuotaExceededError" ? "full" : "blocked");
  return attempt((storage) => storage.setItem(key, value), cause);
}

export function forget(key) {
  attempt((storage) => storage.removeItem(key), nothing);
}

export function keys() {
  return attempt(Object.keys, () => []);
}
