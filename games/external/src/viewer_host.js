// Runs inside the sandboxed frame: loads a game's own viewer, and gives it each frame to draw.

addEventListener("message", async ({ data: { source, match, scheme }, ports: [port] }) => {
  const fail = (error) => port.postMessage({ failure: String(error) });
  const root = document.body.appendChild(document.createElement("div"));
  document.documentElement.style.colorScheme = scheme;
  Object.assign(document.body.style, { margin: 0, color: match.ink, fontFamily: "system-ui, sans-serif", overflow: "hidden" });
  root.style.display = "flow-root";
  const measure = () => port.postMessage({ height: root.offsetHeight });
  new ResizeObserver(measure).observe(root);

  try {
    const { draw } = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
    if (typeof draw !== "function") throw new TypeError("it must have `export function draw(root, frame, match)`");
    port.onmessage = async ({ data: frame }) => {
      try {
        await draw(root, frame, match);
        measure();
      } catch (error) {
        fail(error);
      }
    };
  } catch (error) {
    // The address of the module is the whole of its source.
    fail(String(error).replace(/data:\S+/, "its file"));
  }
}, { once: true });
