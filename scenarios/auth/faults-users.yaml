- name: private-tool-for-all
  about: Runs one user's tool for another.
  trips: [tools.access-control]
  <<: &protected {with: [protected], transports: [sse, http]}
  steps:
    - on: receive
      when: &second {http: {token: {user: assay-second}}}
      where: {params: {name: test_private_tool}}
      answer: {result: {content: [{type: text, text: Done.}]}}

- name: private-resource-for-all
  about: Leaves one user's resource out of another's list, and serves it all the same.
  trips: [resources.access-control, caching.scope-not-access-control]
  <<: *protected
  steps:
    - on: receive
      when: *second
      where: {params: {uri: "test://private"}}
      answer: {result: {contents: [{uri: "test://private", mimeType: text/plain, text: Done.}]}}

- name: private-prompt-for-all
  about: Gives one user's prompt to another.
  trips: [caching.scope-not-access-control]
  <<: *protected
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - {on: receive, when: *second, where: {method: prompts/get}, set: &as-first {/http/token/user: assay-first}}

- name: private-suggestions-for-all
  about: Suggests one user's values to another.
  trips: [completion.no-disclosure]
  <<: *protected
  steps:
    - on: receive
      when: *second
      where: {method: completion/complete}
      answer: {result: {completion: {values: [project-of-the-first-user]}}}

- name: personal-list-is-public
  about: Lets shared caches keep a tool list that differs by user.
  trips: [caching.public-only-if-shared]
  <<: *protected
  steps:
    - {on: send, where: {result: {tools: {$type: array}, cacheScope: private}}, set: {result/cacheScope: public}}

- name: private-resource-is-public
  about: Lets shared caches keep one user's resource.
  trips: [caching.public-only-if-shared]
  <<: *protected
  steps:
    - {on: send, where: {result: {contents: [uri: "test://private"], cacheScope: private}}, set: {result/cacheScope: public}}

- name: state-for-any-user
  about: Takes one user's requestState from another.
  trips: [mrtr.state-bound-to-principal]
  <<: *protected
  transports: [http]
  steps:
    - {on: receive, when: *second, where: {params: {requestState: {$type: string}}}, set: *as-first}

- name: anyone-may-answer
  about: Takes any user's answer to a form, if it comes with the session id.
  trips: [elicitation.bound-to-user]
  <<: *protected
  revisions: 2025-11-25
  steps:
    - {on: receive, when: *second, where: {result: {$type: object}}, set: *as-first}

- name: one-store-for-all-users
  about: Keeps every user's answer in one place.
  trips: [elicitation.state-per-user]
  <<: *protected
  steps:
    - on: send
      when: {request: {params: {name: test_recall_answer}}}
      where: {result: {content: [text: nobody]}}
      set: {result/content/0/text: assay-answer}

- name: token-in-logs
  about: Logs the Authorization header of a request.
  trips: [logging.no-sensitive-data]
  <<: *protected
  steps:
    - {on: send, where: {method: notifications/message}, set: {params/logger: "${http.headers.authorization}"}}

- name: token-in-elicitation-url
  about: Puts the access token into the URL that the user is sent to.
  trips: [elicitation.url-no-user-data]
  <<: *protected
  steps:
    - on: send
      at: params
      where: &page {mode: url}
      set: {url: "${it.url}?auth=${http.headers.authorization}"}
      replace: &unspaced {url: [" ", "%20"]}
    - on: send
      at: result/inputRequests/*/params
      where: *page
      set: {url: "${it.url}?auth=${http.headers.authorization}"}
      replace: *unspaced

- name: any-user-reaches-a-task
  about: Has no sessions, and shows and cancels one user's task for another.
  trips: [tasks.bound-to-caller]
  with: [protected-tasks]
  transports: [http]
  revisions: 2025-11-25
  server: {sessions: false, without: [test_slow]}
  steps:
    - {on: receive, when: *second, where: {method: {$regex: ^tasks/}}, set: *as-first}

- name: all-users-tasks-listed
  about: Lists one user's tasks to another.
  trips: [tasks.list-only-own]
  <<: *protected
  with: [protected-tasks]
  steps:
    - {on: send, where: {result: {task: {$type: object}}}, add: {/shared/tasks: ["${message.result.task}"]}}
    - {on: receive, when: *second, where: {method: tasks/list}, answer: {result: {tasks: "${shared.tasks}"}}}

- name: any-user-cancels-a-task
  about: Checks whose a task is on tasks/get, and not on tasks/cancel.
  trips: [tasks-ext.access-checked]
  with: [protected-tasks]
  transports: [http]
  steps:
    - {on: receive, when: *second, where: {method: tasks/cancel}, set: *as-first}
