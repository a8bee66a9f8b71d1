//! Finds each character's script and direction, and where graphemes start and lines may break.
//!
//! For scripts that put no spaces between words, parley's engine allocates as it does so. All digits
//! are alike to it, so such a text's analysis is kept, and serves again when only its digits change.

use parley_engine::{Analysis, AnalysisDataSources, AnalysisOptions, Analyzer};

/// Past this many, the kept analyses are forgotten. A screen has far fewer texts with changing numbers.
const MOST_KEPT: usize = 100;

struct Kept {
    /// The text, with a zero for each digit.
    pattern: String,
    analysis: Analysis,
}

#[derive(Default)]
pub(super) struct TextAnalyzer {
    analyzer: Analyzer,
    /// Reused for each text that is not kept.
    latest: Analysis,
    kept: Vec<Kept>,
}

impl TextAnalyzer {
    pub fn analyze(&mut self, text: &str) -> &Analysis {
        if !text.contains(is_written_without_spaces) {
            analyze_into(&mut self.latest, text, &mut self.analyzer);
            return &self.latest;
        }
        let has_pattern = |kept: &Kept| kept.pattern.chars().eq(pattern_of(text));
        if let Some(index) = self.kept.iter().position(has_pattern) {
            return &self.kept[index].analysis;
        }
        if self.kept.len() == MOST_KEPT {
            self.kept.clear();
        }
        let mut analysis = Analysis::new();
        analyze_into(&mut analysis, text, &mut self.analyzer);
        let pattern = pattern_of(text).collect();
        self.kept.push(Kept { pattern, analysis });
        &self.kept[self.kept.len() - 1].analysis
    }
}

fn analyze_into(analysis: &mut Analysis, text: &str, analyzer: &mut Analyzer) {
    let options = AnalysisOptions::default();
    analyzer.analyze(text, &options, analysis, &AnalysisDataSources::default());
}

fn pattern_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| match character {
        '0'..='9' => '0',
        other => other,
    })
}

fn is_written_without_spaces(character: char) -> bool {
    let thai_or_lao = '\u{e00}'..='\u{eff}';
    let burmese = '\u{1000}'..='\u{109f}';
    let khmer = '\u{1780}'..='\u{17ff}';
    let chinese_or_japanese = '\u{3040}'..='\u{9fff}';
    let blocks = [thai_or_lao, burmese, khmer, chinese_or_japanese];
    blocks.iter().any(|block| block.contains(&character))
}
