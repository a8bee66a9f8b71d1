//! The effects, and how often each may be heard.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Shot,
    Laser,
    EnemyShot,
    Strike,
    Deflect,
    Crossfire,
    Graze,
    EchoGraze,
    Absorb,
    Sweep,
    Burst,
    PartBreak,
    Blast,
    BossFall,
    LaserWarning,
    LaserFire,
    Unlock,
    Multiplier,
    Ready,
    MajorCall,
    MinorCall,
    Denied,
    EchoFade,
    EchoBreak,
    EchoTurn,
    Hit,
    Undo,
    Miss,
    Shelter,
    MajorChord,
    MinorChord,
    Bead,
    Plate,
    Plates,
    Revival,
    ExtraLife,
    Success,
    Siren,
    Knell,
    MenuMove,
    MenuConfirm,
    MenuBack,
}

impl Effect {
    /// In the order of their numbers.
    pub const ALL: [Self; 42] = [
        Self::Shot,
        Self::Laser,
        Self::EnemyShot,
        Self::Strike,
        Self::Deflect,
        Self::Crossfire,
        Self::Graze,
        Self::EchoGraze,
        Self::Absorb,
        Self::Sweep,
        Self::Burst,
        Self::PartBreak,
        Self::Blast,
        Self::BossFall,
        Self::LaserWarning,
        Self::LaserFire,
        Self::Unlock,
        Self::Multiplier,
        Self::Ready,
        Self::MajorCall,
        Self::MinorCall,
        Self::Denied,
        Self::EchoFade,
        Self::EchoBreak,
        Self::EchoTurn,
        Self::Hit,
        Self::Undo,
        Self::Miss,
        Self::Shelter,
        Self::MajorChord,
        Self::MinorChord,
        Self::Bead,
        Self::Plate,
        Self::Plates,
        Self::Revival,
        Self::ExtraLife,
        Self::Success,
        Self::Siren,
        Self::Knell,
        Self::MenuMove,
        Self::MenuConfirm,
        Self::MenuBack,
    ];

    /// The least ticks from one start to the next, so that a crowded field does not become noise.
    pub fn rest_ticks(self) -> u8 {
        match self {
            Self::MenuMove | Self::MenuConfirm | Self::MenuBack => 0,
            Self::Hit | Self::Undo | Self::Miss | Self::Bead => 2,
            Self::Graze | Self::Burst => 4,
            Self::Shot | Self::Strike => 5,
            Self::Laser
            | Self::EnemyShot
            | Self::Absorb
            | Self::PartBreak
            | Self::Blast
            | Self::BossFall
            | Self::Ready
            | Self::MajorCall
            | Self::MinorCall => 6,
            Self::Deflect | Self::Sweep | Self::Plate => 8,
            Self::EchoGraze
            | Self::Denied
            | Self::EchoFade
            | Self::EchoBreak
            | Self::EchoTurn
            | Self::MajorChord
            | Self::MinorChord
            | Self::Plates
            | Self::Revival
            | Self::ExtraLife
            | Self::Success
            | Self::Siren
            | Self::Knell => 10,
            Self::LaserFire => 12,
            Self::Shelter => 15,
            Self::Crossfire => 18,
            Self::LaserWarning | Self::Multiplier => 20,
            Self::Unlock => 30,
        }
    }
}
