import { config } from 'zod';

// Before any schema is made: zod would otherwise try `new Function`, which our content security policy forbids.
config({ jitless: true });
