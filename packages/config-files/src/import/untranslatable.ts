import { ErrorCode, ToolbusError } from '@toolbus/contracts';

/** Its message is why one server is skipped. */
export class Untranslatable extends ToolbusError {
  constructor(reason: string) {
    super(ErrorCode.Invalid, reason);
  }
}
