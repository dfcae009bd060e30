// Paste this into the browser's console while a game of Snake is on screen. `stopBot()` gives you the keys back.
{
  const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

  /** Turns to the free cell that is nearest to a food. */
  const steer = ({ snakes, foods, walls, width, height }) => {
    const taken = new Set([...walls, ...snakes.flatMap(({ cells }) => cells)].map(String));
    const [headX, headY] = snakes[0].cells[0];
    const [best] = Object.entries(WAYS)
      .map(([way, [dx, dy]]) => ({ way, x: headX + dx, y: headY + dy }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height && !taken.has(`${x},${y}`))
      .map(({ way, x, y }) => ({
        way,
        steps: Math.min(...foods.map(([foodX, foodY]) => Math.abs(foodX - x) + Math.abs(foodY - y))),
      }))
      .sort((a, b) => a.steps - b.steps);
    if (best) papercoil.steer(best.way);
  };

  window.stopBot?.();
  window.stopBot = papercoil.on('step', steer);
  // A game that waits for its first turn takes no step until it has one.
  steer(papercoil.state());
}
