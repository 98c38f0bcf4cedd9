//! Why a certificate is refused.

use crate::app::lang::Lang;
use crate::checker::Invalid;
use crate::checker::flaw::Flaw;

pub fn reason(lang: Lang, invalid: &Invalid) -> String {
    match &invalid.flaw {
        Flaw::NotOurs => tr!(lang, FlawNotOurs),
        Flaw::TooNew => tr!(lang, FlawTooNew),
        Flaw::BadBoard => tr!(lang, FlawBadBoard),
        Flaw::OtherEnd => tr!(lang, FlawOtherEnd),
        Flaw::TooDeep => tr!(lang, FlawTooDeep),
        Flaw::WrongTurn => tr!(lang, FlawWrongTurn),
        Flaw::Foul => tr!(lang, FlawFoul),
        Flaw::MoveLoses => tr!(lang, FlawMoveLoses),
        Flaw::NoSuchCase => tr!(lang, FlawNoSuchCase),
        Flaw::RivalCompletes => tr!(lang, FlawRivalCompletes),
        Flaw::RivalStuck => tr!(lang, FlawRivalStuck),
        Flaw::PassUnanswered => tr!(lang, FlawPassUnanswered),
        Flaw::NoPass => tr!(lang, FlawNoPass),
        Flaw::RivalHasWon => tr!(lang, FlawRivalHasWon),
        Flaw::PlanDoesNotFit => tr!(lang, FlawPlanDoesNotFit),
        Flaw::PlanClashes => tr!(lang, FlawPlanClashes),
        Flaw::NoPlan => tr!(lang, FlawNoPlan),
        Flaw::NoFive => tr!(lang, FlawNoFive),
        Flaw::NotUnbounded => tr!(lang, FlawNotUnbounded),
        Flaw::LeansOnEdge => tr!(lang, FlawLeansOnEdge),
        Flaw::FarUnanswered => tr!(lang, FlawFarUnanswered),
        Flaw::NoFoul => tr!(lang, FlawNoFoul),
        Flaw::InZone => tr!(lang, FlawInZone),
        Flaw::NoTwins => tr!(lang, FlawNoTwins),
        Flaw::CannotBlock => tr!(lang, FlawCannotBlock),
        Flaw::NoPair => tr!(lang, FlawNoPair),
        Flaw::PairsOverlap => tr!(lang, FlawPairsOverlap),
        Flaw::HighPotential => tr!(lang, FlawHighPotential),
        Flaw::NotDrawn => tr!(lang, FlawNotDrawn),
        Flaw::TooManyLemmas => tr!(lang, FlawTooManyLemmas),
        Flaw::TooLargeToPlay => tr!(lang, FlawTooLargeToPlay),
        Flaw::OtherBoard => tr!(lang, FlawOtherBoard),
        Flaw::NoCell => tr!(lang, FlawNoCell),
        Flaw::LongWord => tr!(lang, FlawLongWord),
        Flaw::CutOff => tr!(lang, FlawCutOff),
        Flaw::NotText => tr!(lang, FlawNotText),
        Flaw::AfterEnd => tr!(lang, FlawAfterEnd),
        Flaw::NoLemma => tr!(lang, FlawNoLemma),
        Flaw::NoSymmetry => tr!(lang, FlawNoSymmetry),
        Flaw::NoStep => tr!(lang, FlawNoStep),
        Flaw::NoWord(word) => tr!(lang, FlawNoWord, word),
        Flaw::BadField(name) => tr!(lang, FlawBadField, name),
        Flaw::Unanswered(cell) => tr!(lang, FlawUnanswered, cell),
        Flaw::Unreadable(error) => tr!(lang, SystemSays, error),
    }
}
