# What `mcp-assay fuzz` holds tools to, beside the rules of the wire. These are not in the catalogue, because the
# specification does not state them: MUST means only that a breach fails the run.
- id: fuzz.crash
  level: MUST
  observe: fixture
  rule: No arguments make the server end, or drop the call.
  spec: &errors
    2024-11-05: server/tools#error-handling
  test: Generated arguments are sent, and the process or the connection ends before the reply.
  fix: Catch the failure within the tool, and return a result with isError.

- id: fuzz.hang
  level: MUST
  observe: fixture
  rule: A tool answers within the time-out, whatever its arguments.
  spec: *errors
  test: Generated arguments are sent, and nothing comes within --timeout. A call that goes on reporting progress is only slow.
  fix: Bound the work, or bound the argument in inputSchema. If the tool is only slow, report progress or raise --timeout.

- id: fuzz.internal-error
  level: MUST
  observe: fixture
  rule: No arguments cause an internal error.
  spec: *errors
  test: Generated arguments get error -32603, or HTTP 500 without a response.
  fix: Handle the case, or return a result with isError that says what is wrong.

- id: fuzz.unexplained-error
  level: SHOULD
  observe: fixture
  rule: A tool that fails says why, so that the model can correct its call.
  spec: *errors
  test: Generated arguments get a result with isError whose text is a stack trace, or says only that the tool failed. SDKs report an uncaught exception so.
  fix: Look for the exception in the server's log, and handle the case or refuse it in words.

- id: fuzz.invalid-accepted
  level: SHOULD
  observe: fixture
  rule: A tool refuses arguments that its inputSchema forbids.
  spec:
    2024-11-05: server/tools#security-considerations
  test: Valid arguments get one change, which a validator confirms to be forbidden, and the call succeeds. Nothing is sent that coercion or a default could mend.
  fix: Enforce the constraint, or take it out of inputSchema.
