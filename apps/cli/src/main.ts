#!/usr/bin/env node
import { PRODUCT, ToolbusError } from '@toolbus/contracts';
import { Command } from 'commander';
import { auditCommand, keysCommand, pinsCommand, profilesCommand } from './commands/access.ts';
import { backupCommand, restoreCommand } from './commands/backup.ts';
import { connectCommand } from './commands/connect.ts';
import { doctorCommand } from './commands/doctor.ts';
import { pluginsCommand } from './commands/plugins.ts';
import { serveCommand } from './commands/serve.ts';
import { serversCommand } from './commands/servers.ts';
import { stdioCommand } from './commands/stdio.ts';
import { callCommand, toolsCommand } from './commands/tools.ts';
import { NoGateway } from './gateway-address.ts';
import { dropUnsetVariables, example } from './options.ts';
import { EXIT_CODES, ExitCode, exitWhenUnread, plainLines } from './output.ts';

dropUnsetVariables(process.env);

const program = new Command('toolbus')
  .description("One MCP endpoint for all of a team's tools.")
  .version(PRODUCT.version)
  .addHelpText('after', example('toolbus serve', 'toolbus call SampleTools_Echo message=hello'))
  .addHelpText('after', EXIT_CODES)
  .hook('preAction', (_, command) => {
    // These two have calls to finish, whoever reads their output.
    if (!['serve', 'stdio'].includes(command.name())) exitWhenUnread();
  })
  .addCommand(serveCommand())
  .addCommand(connectCommand())
  .addCommand(toolsCommand())
  .addCommand(callCommand())
  .addCommand(doctorCommand())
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
  console.error(error instanceof ToolbusError ? `toolbus: ${plainLines(error.message)}` : error);
  process.exitCode = error instanceof NoGateway ? ExitCode.NoGateway : ExitCode.Failed;
}

// Idle sockets and timers must not keep a finished command alive, but what it wrote must reach a pipe first.
process.stdout.write('', () => process.exit());
