// npm run -s sim -- --duel "cmd:node docs/examples/sim-bot.js" --against easy
import { createInterface } from 'node:readline';

const WAYS = [
  { name: 'up', dx: 0, dy: -1 },
  { name: 'right', dx: 1, dy: 0 },
  { name: 'down', dx: 0, dy: 1 },
  { name: 'left', dx: -1, dy: 0 },
];

/** Floods the board from a cell, to find how much room lies that way and how far off the food is. */
function explore(state, start) {
  const seen = new Set(
    state.snakes
      .flatMap((snake) => snake.cells)
      .concat(state.walls)
      .map(String),
  );
  const foods = new Set(state.foods.map(String));
  const queue = [[...start, 0]];
  let room = 0;
  let stepsToFood = state.width * state.height;
  for (const [x, y, steps] of queue) {
    const key = `${x},${y}`;
    if (x < 0 || x >= state.width || y < 0 || y >= state.height || seen.has(key)) continue;
    seen.add(key);
    room++;
    if (foods.has(key)) stepsToFood = Math.min(stepsToFood, steps);
    for (const { dx, dy } of WAYS) queue.push([x + dx, y + dy, steps + 1]);
  }
  return { room, stepsToFood };
}

for await (const line of createInterface({ input: process.stdin })) {
  const state = JSON.parse(line);
  const [x, y] = state.snakes[state.seat].cells[0];
  const ways = WAYS.map(({ name, dx, dy }) => ({ name, ...explore(state, [x + dx, y + dy]) }));
  ways.sort((a, b) => b.room - a.room || a.stepsToFood - b.stepsToFood);
  console.log(ways[0].name);
}
