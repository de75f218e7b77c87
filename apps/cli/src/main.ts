#!/usr/bin/env node
import { PRODUCT, ToolbusError } from '@toolbus/contracts';
import { Command } from 'commander';
import { auditCommand, keysCommand, pinsCommand, profilesCommand } from './commands/access.ts';
import { backupCommand, restoreCommand } from './commands/backup.ts';
import { pluginsCommand } from './commands/plugins.ts';
import { serveCommand } from './commands/serve.ts';
import { serversCommand } from './commands/servers.ts';
import { stdioCommand } from './commands/stdio.ts';
import { NoGateway } from './gateway-address.ts';
import { dropUnsetVariables } from './options.ts';
import { ExitCode, plain } from './output.ts';

dropUnsetVariables(process.env);

const program = new Command('toolbus')
  .description("One MCP endpoint for all of a team's tools.")
  .version(PRODUCT.version)
  .addCommand(serveCommand())
  .addCommand(serversCommand())
  .addCommand(pluginsCommand())
  .addCommand(keysCommand())
  .addCommand(profilesCommand())
  .addCommand(pinsCommand())
  .addCommand(auditCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(stdioCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(
    error instanceof ToolbusError ? `toolbus: ${error.message.split('\n').map(plain).join('\n')}` : error,
  );
  process.exitCode = error instanceof NoGateway ? ExitCode.NoGateway : ExitCode.Failed;
}

// Idle sockets and timers must not keep a finished command alive, but what it wrote must reach a pipe first.
process.stdout.write('', () => process.exit());
