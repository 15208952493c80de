//! What the server offers in one revision: the facts that scenarios start from, and what we may call.

use std::{collections::HashMap, sync::Arc};

use futures::future::{OptionFuture, try_join_all};
use serde_json::{Map, Value, json};

use super::{
    CallTools, Options,
    detect::{Accepted, Detection},
    real_tools,
    samples::samples,
};
use crate::{
    client::{Answers, Exchange, LISTS, Listed, Outcome, Profile, Walk, WalkEnd},
    scenario::{Binding, Role, Variables},
    spec::{ABSENT_NAME, Era, message::declares, task},
};

const SCENARIO: &str = "inventory";
/// A server that lists all of these implements the conformance fixtures, whose tools are safe to call.
const FIXTURE_TOOLS: [&str; 7] = [
    "test_simple_text",
    "test_image_content",
    "test_audio_content",
    "test_embedded_resource",
    "test_multiple_content_types",
    "test_error_handling",
    "test_tool_with_progress",
];
const FIXTURE_ITEMS: [(&str, &str); 3] = [
    ("resources", "test://static-text"),
    ("resources", "test://static-binary"),
    ("prompts", "test_simple_prompt"),
];

/// The fixtures of the tasks extension. Most have names that a real tool could have.
const TASK_TOOLS: [&str; 7] = [
    "greet",
    "slow_compute",
    "failing_job",
    "protocol_error_job",
    "confirm_delete",
    "multi_input",
    "test_tool_with_task",
];

pub(super) struct Inventory {
    pub facts: Variables,
    pub profile: Profile,
    pub tools: Option<Walk>,
}

/// Every listed item, by list and by name or URI.
struct Catalogue<'a>(HashMap<(&'a str, &'a str), Listed<'a>>);

impl<'a> Catalogue<'a> {
    fn new(walks: &'a [Walk]) -> Self {
        let entries = |walk: &'a Walk| {
            walk.items().filter_map(|item| Some(((walk.list.name, item.key.as_str()?), item)))
        };
        Self(walks.iter().flat_map(entries).collect())
    }

    fn get(&self, list: &str, name: &str) -> Option<&'a Value> {
        let items: &HashMap<(&str, &str), Listed<'a>> = &self.0;
        items.get(&(list, name)).map(|item| item.value())
    }

    fn has_fixtures(&self) -> bool {
        let needs_nothing =
            |tool: &Value| tool["inputSchema"]["required"].as_array().is_none_or(Vec::is_empty);
        FIXTURE_TOOLS.iter().all(|name| self.get("tools", name).is_some_and(needs_nothing))
            && FIXTURE_ITEMS.iter().all(|(list, name)| self.get(list, name).is_some())
    }

    /// Whether all the task fixtures are listed, and nothing that could be a real tool. That keeps out a gateway.
    fn has_only_fixtures(&self) -> bool {
        let mut tools = self.0.keys().filter(|(list, _)| *list == "tools").map(|(_, name)| *name);
        TASK_TOOLS.iter().all(|name| self.get("tools", name).is_some())
            && tools.all(|name| is_plainly_a_fixture(name) || TASK_TOOLS.contains(&name))
    }

    /// `everyday_names` says whether the task fixtures are known to be what they seem.
    fn roles(&self, options: &Options, everyday_names: bool) -> Map<String, Value> {
        let is_safe =
            |player: &&Value| everyday_names || player["tool"].as_str().is_none_or(is_plainly_a_fixture);
        let cast = |player| Role::cast(player, |list, name| self.get(list, name));
        let roles = Role::all().iter().filter(|_| self.has_fixtures());
        let fixtures = roles.filter_map(|role| {
            Some((role.name.clone(), role.fixtures.iter().filter(is_safe).find_map(cast)?))
        });
        let users =
            options.roles.iter().filter_map(|(role, player)| Some((role.0.clone(), cast(&player.0)?)));
        fixtures.chain(users).collect()
    }
}

fn is_plainly_a_fixture(tool: &str) -> bool {
    tool.starts_with("test_") || tool == "json_schema_2020_12_tool"
}

pub(super) async fn take(
    options: &Options,
    detection: &Detection,
    accepted: &Accepted,
) -> Result<Inventory, String> {
    let Accepted { revision, connection, opening, refused } = accepted;
    let capabilities = opening.capabilities();
    // Where discovery failed we do not know what is declared, and ask for everything.
    let declared =
        LISTS.iter().filter(|list| capabilities.is_null() || declares(capabilities, list.capability));
    let ping = OptionFuture::from(
        (revision.era() == Era::Handshake).then(|| connection.call("ping", None, SCENARIO)),
    );
    let (walks, ping) =
        tokio::join!(try_join_all(declared.map(|list| connection.walk(list, SCENARIO))), ping);
    let (walks, ping) = (walks?, ping.transpose()?);

    for reason in walks.iter().filter_map(shortfall) {
        connection.transcript.allowance.fall_short(reason);
    }

    let listed = Catalogue::new(&walks);
    let all_tools_seen = walks.iter().any(|walk| walk.list.name == "tools" && walk.end == WalkEnd::End);
    let roles = listed.roles(
        options,
        task::declares_extension(capabilities) && all_tools_seen && listed.has_only_fixtures(),
    );
    let tools = walks
        .iter()
        .filter(|walk| walk.list.name == "tools" && options.call_tools != CallTools::None)
        .flat_map(Walk::items);
    let allowed = real_tools::allowed(&options.call_tools, tools.map(Listed::value));
    let cast =
        roles.values().filter(|player| player.get("tool").is_some()).map(|player| &player["definition"]);
    let callable = cast
        .chain(allowed.iter().copied())
        .filter_map(|tool| Some((tool["name"].as_str()?.to_owned(), tool.clone())));
    let named = options.own_played().flat_map(|scenario| scenario.tools());
    let callable = callable
        .chain(named.map(|name| (name.into(), listed.get("tools", name).cloned().unwrap_or_default())));
    let served_list = walks.iter().find(|walk| walk.pages[0].result().is_some()).map(|walk| walk.list.method);
    let mut profile = Profile { callable: Arc::new(callable.collect()), ..connection.profile() };
    if ping.as_ref().unwrap_or(&opening.greeting).result().is_none() {
        profile.marker = served_list.unwrap_or(profile.marker);
    }
    if listed.has_fixtures() && allowed.is_empty() {
        profile.answers = Answers::Accept;
    }
    connection.adjust(|current| *current = profile.clone());

    let has_credentials = options.has_credentials();
    let modern = detection.accepted.iter().find(|it| it.revision.era() == Era::Modern);
    let lacks_modern = detection.declined.iter().any(|(revision, _)| revision.era() == Era::Modern);
    let tasks_extension = modern
        .map(|it| task::declares_extension(it.opening.capabilities()))
        .or(lacks_modern.then_some(false));
    let server = json!({
        "capabilities": capabilities,
        "info": opening.server_info(),
        "fixtures": listed.has_fixtures(),
        "handshake": detection.handshakes.iter().any(|(.., greeting)| greeting.result().is_some()),
        "offered": detection.offered,
        "newestOffered": detection.offered.last(),
        "session": connection.session(),
        "local": options.is_local(),
        "credentials": has_credentials,
        "tasksExtension": tasks_extension,
    });
    let plain = [
        ("revision", json!(revision)),
        ("era", json!(revision.era())),
        ("transport", json!(detection.transport)),
        ("probe", json!(profile.marker)),
        ("list", json!(served_list.unwrap_or(profile.marker))),
        ("absent", json!(ABSENT_NAME)),
        ("allowed", json!(allowed)),
        ("calls", allowed.iter().map(|tool| real_tools::call_of(tool, *revision, &options.limits)).collect()),
        ("samples", samples(&walks, listed.has_fixtures())),
        ("origins", options.origins.facts(options.is_local() && !has_credentials)),
        ("server", server),
        ("roles", roles.into()),
    ];
    let mut facts: Variables = plain.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    for list in &LISTS {
        let unlisted = || json!({"method": list.method, "pages": [], "keys": [], "count": 0}).into();
        facts.insert(
            list.name.into(),
            walks.iter().find(|walk| walk.list.name == list.name).map_or_else(unlisted, Binding::of_walk),
        );
    }
    for (name, exchange) in [
        ("opening", Some(opening.greeting.clone())),
        ("initialized", opening.initialized.clone()),
        ("refusedOpening", refused.clone()),
        ("ping", ping),
    ] {
        facts.extend(exchange.map(|exchange| (name.into(), Binding::of_exchange(connection, exchange))));
    }
    for (asked, connection, greeting) in &detection.handshakes {
        facts.insert(format!("initialize-{asked}"), Binding::of_exchange(connection, greeting.clone()));
    }
    let tools = walks.into_iter().find(|walk| walk.list.name == "tools");
    Ok(Inventory { facts, profile, tools })
}

/// Why a list is not known in full, if that is not the server's own answer. Much depends on the lists.
fn shortfall(walk: &Walk) -> Option<String> {
    let last = walk.pages.last().filter(|_| walk.end == WalkEnd::Broken);
    let lost = last
        .filter(|it| it.hindrance().is_some() || matches!(it.outcome(), Outcome::Closed | Outcome::Silent));
    let said = |page: &Exchange| match page.outcome() {
        Outcome::Unreadable => page.summary(),
        _ => format!("{} got {}", walk.list.method, page.summary()),
    };
    walk.limit.clone().or(lost.map(said))
}
