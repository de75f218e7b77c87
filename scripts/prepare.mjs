// Makes dist/, for "npm pack" and for installs from a git URL.
import { build, install } from './workspace.mjs';

// pnpm runs this at the end of its own install.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) install();
build();
