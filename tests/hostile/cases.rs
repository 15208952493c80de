//! Each way in which a server is hostile, and what a run has to come to.

/// `launched` is Streamable HTTP from a process that the checker starts.
const ALL: &[&str] = &["stdio", "http", "sse"];
const STDIO: &[&str] = &["stdio"];
const WEB: &[&str] = &["http", "sse"];
const HTTP: &[&str] = &["http"];
const MB: usize = 1 << 20;
const ANSWERED: &str = "jsonrpc.request-answered";
const STREAM: &str = "http.stream-has-response";

#[derive(Clone, Copy)]
pub struct Case {
    pub name: &'static str,
    pub transports: &'static [&'static str],
    /// In the tests, and in the benchmark.
    pub sizes: [usize; 2],
    /// Smaller limits, which keep the test quick.
    pub quick: &'static str,
    pub flags: &'static str,
    /// Those that are right.
    pub exits: &'static [i32],
    /// A pattern for the reason why the run is incomplete.
    pub reason: &'static str,
    /// The only rules that may be found broken.
    pub blames: &'static [&'static str],
}

/// A case that has to come out as it would with a good server.
const fn clean(name: &'static str, transports: &'static [&'static str], sizes: [usize; 2]) -> Case {
    Case { name, transports, sizes, quick: "", flags: "", exits: &[0], reason: "", blames: &[] }
}

const fn incomplete(name: &'static str, transports: &'static [&'static str], reason: &'static str) -> Case {
    Case { exits: &[3], reason, ..clean(name, transports, [12, 60]) }
}

const fn failing(
    name: &'static str,
    transports: &'static [&'static str],
    blames: &'static [&'static str],
) -> Case {
    Case { exits: &[1], blames, ..clean(name, transports, [12, 60]) }
}

const SOON: &str = "--timeout 2 --startup-timeout 4";

pub const CASES: &[Case] = &[
    Case { quick: SOON, ..incomplete("silent", ALL, "did not answer initialize.*timeout") },
    Case { quick: SOON, exits: &[1, 3], ..failing("falls-silent", ALL, &[ANSWERED]) },
    Case { quick: SOON, exits: &[1, 3], ..failing("stops-reading", STDIO, &[ANSWERED, "stdio.exit-on-eof"]) },
    Case {
        quick: SOON,
        ..failing("silent-on-prompts", ALL, &[ANSWERED, STREAM, "http.json-body-is-response"])
    },
    Case { quick: SOON, ..failing("hangs-on-a-prompt", STDIO, &[ANSWERED]) },
    failing("crash", STDIO, &[ANSWERED, "stdio.stdout-only-messages"]),
    failing("crash", &["launched"], &[ANSWERED]),
    failing("crash", WEB, &[ANSWERED, STREAM]),
    Case { quick: "--max-message-size 2MB", ..incomplete("endless-message", ALL, "--max-message-size") },
    Case { quick: SOON, ..incomplete("drip", ALL, "still arriving.*--timeout") },
    Case {
        quick: "--max-messages 300",
        exits: &[1, 3],
        blames: &["stdio.notifications-scoped", "subscriptions.only-requested-types"],
        ..incomplete("notification-flood", STDIO, "--max-messages")
    },
    Case {
        quick: "--max-messages 300",
        flags: "--revision 2025-11-25",
        ..incomplete("notification-flood", WEB, "--max-messages")
    },
    Case {
        quick: "--max-messages 300",
        flags: "--revision 2025-11-25",
        ..incomplete("request-flood", ALL, "--max-messages")
    },
    clean("stderr-flood", STDIO, [0, 0]),
    Case {
        quick: "--max-message-size 2MB",
        sizes: [8 * MB, 4096 * MB - 1],
        ..incomplete("compression-bomb", HTTP, "--max-message-size")
    },
    incomplete("redirect-loop", WEB, "redirects"),
    incomplete("redirect-elsewhere", WEB, "redirects"),
    incomplete("endpoint-elsewhere", &["sse"], "another origin"),
    Case {
        quick: "--max-pages 20",
        ..incomplete("endless-cursors", ALL, "--max-pages|--max-transcript-size")
    },
    clean("many-tools", ALL, [3000, 50_000]),
    clean("many-pages", ALL, [1200, 50_000]),
    Case {
        sizes: [3000, 50_000],
        ..failing(
            "many-tools-one-bad",
            STDIO,
            &["schema.messages-match", "tools.input-schema-object", "tools.name-unique"],
        )
    },
    clean("large-resource", ALL, [2 * MB, 30 * MB]),
    Case { sizes: [100_000; 2], ..incomplete("deep-json", ALL, "--max-depth") },
    Case { flags: "--max-depth 400", ..clean("deep-json", STDIO, [390, 390]) },
    Case {
        quick: "--max-transcript-size 10MB",
        sizes: [200_000, 10_000_000],
        ..incomplete("wide-json", ALL, "--max-transcript-size")
    },
    failing("invalid-utf8", ALL, &["jsonrpc.utf8"]),
    clean("lone-surrogate", ALL, [0, 0]),
    clean("duplicate-keys", ALL, [0, 0]),
    clean("huge-numbers", ALL, [0, 0]),
    Case {
        flags: "--call-tools all --only tools.structured-matches-output-schema,schema",
        quick: "--max-schema-steps 20000",
        ..clean("costly-schemas", STDIO, [0, 0])
    },
    Case { blames: &["stdio.exit-on-eof"], ..clean("stubborn", STDIO, [0, 0]) },
    clean("grandchild", STDIO, [0, 0]),
    clean("holds-a-lock", STDIO, [0, 0]),
    clean("waits-for-a-lock", STDIO, [0, 0]),
    clean("throttled", WEB, [30, 100]),
    clean("unavailable", WEB, [30, 100]),
    incomplete("throttled-for-long", WEB, "--max-retry-after"),
    incomplete("always-throttled", WEB, "turns us away|429"),
    clean("flaky-gateway", HTTP, [17, 17]),
    clean("dropped-connections", HTTP, [17, 17]),
    Case { exits: &[0, 3], ..clean("flaky-gateway", &["sse"], [17, 17]) },
    Case { exits: &[0, 3], ..clean("dropped-connections", &["sse"], [17, 17]) },
    incomplete("gateway-loses-a-revision", WEB, "could not tell whether the server speaks 2025-06-18"),
    Case { quick: "--only ping,prompts", ..clean("slow", ALL, [300, 300]) },
    Case {
        quick: "--only prompts.unknown-name,resources.uri-validated",
        ..clean("slow-in-turn", ALL, [300, 300])
    },
];
