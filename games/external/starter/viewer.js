// Draws a frame's `data` on the results page. Without this file, the page shows the frame's text.

/** An SVG element. Set text with `textContent`: markup is never parsed here. */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {Element} root What to draw in. It keeps what the last call left there.
 * @param {{data: {size: number, trails: number[][][], riding: number[]}}} frame
 * @param {{names: string[], colours: string[], ink: string, background: string, height: number}} match
 */
export function draw(root, { data: { size, trails, riding } }, { colours, ink, background, height }) {
  const board = shape("svg", { viewBox: `-0.5 -0.5 ${size} ${size}`, style: `display: block; margin: auto; max-width: ${height}px` });
  board.append(shape("rect", { x: -0.5, y: -0.5, width: size, height: size, rx: 0.4, fill: background }));
  for (let cell = 0; cell < size * size; cell++) {
    board.append(shape("circle", { cx: cell % size, cy: Math.floor(cell / size), r: 0.05, fill: ink, opacity: 0.25 }));
  }
  trails.forEach((trail, seat) => {
    const [row, column] = trail.at(-1);
    const cycle = shape("g", { stroke: colours[seat], opacity: riding.includes(seat) ? 1 : 0.4, "stroke-linecap": "round" });
    cycle.append(
      shape("polyline", { points: trail.map(([y, x]) => `${x},${y}`).join(" "), fill: "none", "stroke-width": 0.5, "stroke-linejoin": "round" }),
      shape("circle", { cx: column, cy: row, r: 0.32, fill: background, "stroke-width": 0.22 }),
    );
    board.append(cycle);
  });
  root.replaceChildren(board);
}
