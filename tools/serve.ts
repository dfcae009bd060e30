#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, program } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { parseCommandLine } from './command-line.ts';
import { serveSite } from './site-server.ts';

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

program
  .name('papercoil')
  .description('Serves the game, and prints its URL.')
  .option('--port <number>', 'the port to listen on; 0 picks a free one', readPort, 4173)
  .option('--host', 'open it to the local network, and print a QR code for a phone');
const { port, host } = parseCommandLine(program).opts<{ port: number; host?: true }>();

const site = fileURLToPath(new URL('../dist', import.meta.url));
const server = await serveSite(site, port, host ? '0.0.0.0' : '127.0.0.1').catch(
  (error: NodeJS.ErrnoException) =>
    program.error(
      error.code === 'EADDRINUSE'
        ? `error: port ${port} is in use; choose another with --port`
        : `error: ${error.message}`,
    ),
);
const urlOn = (name: string) => `http://${name}:${(server.address() as AddressInfo).port}/`;

console.log(`Papercoil is at ${urlOn('localhost')}`);
for (const { family, internal, address } of host
  ? Object.values(networkInterfaces()).flatMap((each) => each ?? [])
  : []) {
  if (family === 'IPv4' && !internal)
    console.log(`\nOn this network: ${urlOn(address)}\n${renderUnicodeCompact(urlOn(address))}`);
}
