- id: pagination.invalid-cursor
  level: SHOULD
  observe: probe
  rule: An invalid cursor gets error -32602.
  spec:
    2024-11-05: server/utilities/pagination#error-handling
  test: Each list method is sent a cursor that was never issued, even if its list fits on one page.
  fix: Answer -32602 for a cursor that you cannot decode, instead of starting over.

- id: pagination.invalid-cursor-survived
  level: SHOULD
  observe: probe
  rule: The server keeps working after an invalid cursor.
  spec:
    2024-11-05: server/utilities/pagination#implementation-guidelines
  test: The request must get some response, and a listing without a cursor must work afterwards.
  fix: Catch failures to decode a cursor, and answer -32602.

- id: pagination.cursor-continues
  level: SHOULD
  observe: probe
  rule: A cursor that the server issued leads to the next page.
  spec:
    2024-11-05: server/utilities/pagination#request-format
    2026-07-28: schema#paginatedrequestparams
  test: Each nextCursor is sent straight back. A refusal, or the first page again, counts if a second walk shows it too. Pages may be empty.
  fix: Read params.cursor, and return the items after that position.

- id: pagination.cursor-stable
  level: SHOULD
  observe: probe
  rule: The same cursor leads to the same place each time.
  spec:
    2024-11-05: server/utilities/pagination#implementation-guidelines
  test: A cursor is used twice while the list is unchanged. The page size and the next cursor may differ.
  fix: Encode the position in the cursor, rather than advancing an iterator kept in the server.

- id: pagination.terminates
  level: SHOULD
  observe: probe
  rule: A paginated list has a last page, which has no nextCursor.
  spec:
    2024-11-05: server/utilities/pagination#response-format
  test: Cursors are followed, and only a cycle counts. An empty string is a cursor, not the end.
  fix: Leave nextCursor out of the last page.

- id: pagination.no-repeats
  level: SHOULD
  observe: probe
  rule: No item appears on two pages of an unchanged list.
  spec:
    2024-11-05: server/utilities/pagination#pagination-model
  test: Items are compared by name or URI across pages. A repeat counts only if a second walk shows it again.
  fix: Page through a stable order, and start each page just after the previous one's last item.

- id: pagination.no-gaps
  level: SHOULD
  observe: fixture
  rule: The pages of an unchanged list together hold all its items.
  spec:
    2024-11-05: server/utilities/pagination#response-format
  test: The items of a full walk are counted against the number that a fixture reports.
  fix: Return nextCursor whenever items remain, and skip none between pages.
