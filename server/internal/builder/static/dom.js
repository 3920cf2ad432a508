export const byId = (id) => document.getElementById(id);

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// latest returns a fetch whose answer is null if it failed, or a later call has overtaken it.
export function latest() {
  let calls = 0;
  return async (url, params) => {
    const call = ++calls;
    const response = await fetch(`${url}?${new URLSearchParams(params)}`).catch(() => null);
    const text = response?.ok ? await response.text() : null;
    return call === calls ? text : null;
  };
}
