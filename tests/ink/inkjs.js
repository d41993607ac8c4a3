// Drives inkjs as a black box. Reads a list of jobs as JSON, and writes one result for each.
const ink = require(require.resolve("inkjs/full", { paths: [process.env.INKJS] }));

function compile({ source, files = {} }) {
  const errors = [];
  const compiler = new ink.Compiler(source, {
    errorHandler: (message) => message.startsWith("ERROR") && errors.push(message),
    fileHandler: { ResolveInkFilename: (name) => name, LoadInkFileContents: (name) => files[name] },
  });
  try {
    return { json: compiler.Compile().ToJson(), errors };
  } catch (error) {
    return { json: null, errors: [...errors, error.message] };
  }
}

function play({ json, seeds, steps }) {
  const story = new ink.Story(json);
  return seeds.map((seed) => {
    story.ResetState();
    story.state.storySeed = seed;
    const seen = [];
    let luck = seed;
    try {
      while (seen.length < steps) {
        if (story.canContinue) {
          seen.push([story.Continue(), story.currentTags]);
        } else if (story.currentChoices.length) {
          seen.push(story.currentChoices.map((choice) => [choice.text, choice.tags]));
          luck = (luck * 75 + 74) % 65537;
          story.ChooseChoiceIndex(luck % story.currentChoices.length);
        } else break;
      }
    } catch (error) {
      seen.push(error.message.includes("ran out of content") ? "dead end" : "error");
    }
    return seen;
  });
}

const jobs = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.warn = () => {};
process.stdout.write(JSON.stringify(jobs.map((job) => ("source" in job ? compile(job) : play(job)))));
