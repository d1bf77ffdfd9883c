//! A room that is a class: its slide, its pupils' answers, and the parcels that pass through it.

use serde::{Deserialize, Serialize};

use super::{Member, Room};
use crate::limits::{FETCHED_PART, PARCEL_BYTES, PUPILS_KEPT};
use crate::protocol::Refusal;
use crate::{Cause, ClassAction, ClassState, Parcel, Part, PupilState, Seen, Slide, Token};

#[derive(Serialize, Deserialize)]
pub struct Class {
    pub(super) teacher: Token,
    notice: Option<String>,
    slide: Option<Slide>,
    /// To the present slide. They outlast their pupils' seats, as parcels do.
    answers: Vec<Answer>,
    /// The oldest first.
    #[serde(skip)]
    uploads: Vec<Upload>,
    #[serde(skip)]
    fetch: Option<Fetch>,
}

#[derive(Serialize, Deserialize)]
struct Answer {
    token: Token,
    name: String,
    text: String,
}

struct Upload {
    sender: Token,
    parcel: Parcel,
    text: String,
    is_taken: bool,
}

impl Upload {
    fn is_for(&self, viewer: Token, teacher: Token) -> bool {
        self.text.len() == self.parcel.length && (self.sender == teacher) != (viewer == teacher)
    }
}

/// It is answered only while the room has this version, so no later state carries the part again.
struct Fetch {
    asker: Token,
    version: u64,
    parcel: Parcel,
    offset: usize,
}

impl Class {
    pub(super) const fn new(teacher: Token) -> Self {
        Self {
            teacher,
            notice: None,
            slide: None,
            answers: Vec::new(),
            uploads: Vec::new(),
            fetch: None,
        }
    }

    pub fn parcel_bytes(&self) -> usize {
        self.uploads.iter().map(|upload| upload.text.len()).sum()
    }

    fn is_open(&self) -> bool {
        self.slide.as_ref().is_some_and(|slide| slide.is_open)
    }

    fn answer(&mut self, answer: Answer) -> Result<(), Cause> {
        self.is_open().then_some(()).ok_or(Cause::NotNow)?;
        self.answers.retain(|earlier| earlier.token != answer.token);
        (self.answers.len() < PUPILS_KEPT).then_some(()).ok_or(Cause::ClassFull)?;
        self.answers.push(answer);
        Ok(())
    }

    /// `true` once the parcel is whole. A part that is not the next is passed over.
    fn take_part(
        &mut self,
        sender: Token,
        part: &Part,
        spare_bytes: usize,
    ) -> Result<bool, Refusal> {
        let &Part { parcel, offset, ref text } = part;
        if parcel.length > PARCEL_BYTES {
            return Err(Refusal::malformed(format!("a parcel has at most {PARCEL_BYTES} bytes")));
        } else if !text.is_ascii() || offset.saturating_add(text.len()) > parcel.length {
            return Err(Refusal::malformed("the part does not fit its parcel"));
        } else if text.len() > spare_bytes {
            return Err(Refusal::with(Cause::NotNow, "the server holds too many parcels"));
        }
        if offset == 0 {
            self.uploads.retain(|upload| upload.sender != sender);
            if self.uploads.len() > PUPILS_KEPT {
                self.uploads.remove(usize::from(self.uploads[0].sender == self.teacher));
            }
            self.uploads.push(Upload { sender, parcel, text: String::new(), is_taken: false });
        }
        let is_next =
            |it: &&mut Upload| (it.sender, it.parcel, it.text.len()) == (sender, parcel, offset);
        let Some(upload) = self.uploads.iter_mut().find(is_next) else { return Ok(false) };
        upload.text.push_str(text);
        Ok(upload.text.len() == parcel.length)
    }

    fn uploads_for(&self, viewer: Token) -> impl Iterator<Item = &Upload> {
        self.uploads.iter().filter(move |upload| upload.is_for(viewer, self.teacher))
    }

    /// `true` if this takes a parcel for the first time, which its sender is then told. The room has this `version`.
    fn fetch(&mut self, asker: Token, parcel: Parcel, offset: usize, version: u64) -> bool {
        let is_last = offset.saturating_add(FETCHED_PART) >= parcel.length;
        let mut taken = self
            .uploads
            .iter_mut()
            .filter(|it| it.parcel == parcel && it.is_for(asker, self.teacher));
        let is_news = is_last && taken.any(|upload| !std::mem::replace(&mut upload.is_taken, true));
        self.fetch = Some(Fetch { asker, version: version + u64::from(is_news), parcel, offset });
        is_news
    }

    fn part_for(&self, viewer: Token, now: u64) -> Option<Part> {
        let fetch = self.fetch.as_ref().filter(|it| (it.asker, it.version) == (viewer, now));
        let &Fetch { parcel, offset, .. } = fetch?;
        let rest = self.uploads_for(viewer).find(|it| it.parcel == parcel)?.text.get(offset..)?;
        Some(Part { parcel, offset, text: rest[..rest.len().min(FETCHED_PART)].into() })
    }
}

impl Room {
    pub(super) fn is_teacher(&self, member: &Member) -> bool {
        self.class.as_ref().is_some_and(|class| class.teacher == member.token)
    }

    /// `true` if others must hear of it. The server has `spare_bytes` left for parcels.
    pub(super) fn act_in_class(
        &mut self,
        token: Token,
        seen: Seen,
        action: &ClassAction,
        spare_bytes: usize,
    ) -> Result<bool, Refusal> {
        let name = self.member(token).ok_or(Cause::NoSeat)?.name.clone();
        let class = self.class.as_mut().ok_or(Cause::NotNow)?;
        class.fetch = None;
        match (action, token == class.teacher) {
            (ClassAction::Send(part), _) => return class.take_part(token, part, spare_bytes),
            (&ClassAction::Fetch { parcel, offset }, _) => {
                return Ok(class.fetch(token, parcel, offset, self.version));
            }
            (ClassAction::Post(notice), true) => class.notice = Some(notice.clone()),
            _ if seen.game != self.games => return Err(Cause::Stale.into()),
            // So the teacher has seen every answer before it is forgotten.
            (ClassAction::Show(_), true) if class.is_open() && !class.answers.is_empty() => {
                return Err(Cause::NotNow.into());
            }
            (ClassAction::Show(slide), true) => {
                (class.slide, class.answers) = (slide.clone(), Vec::new());
                self.games = self.games.wrapping_add(1);
            }
            (ClassAction::Close(solution), true) => {
                let slide = class.slide.as_mut().ok_or(Cause::NotNow)?;
                (slide.is_open, slide.solution) = (false, solution.clone());
            }
            (ClassAction::Answer(text), false) => {
                class.answer(Answer { token, name, text: text.clone() })?;
            }
            (ClassAction::Answer(_), true) => return Err(Cause::NotAPlayer.into()),
            (_, false) => return Err(Cause::NotTheTeacher.into()),
        }
        Ok(true)
    }

    pub(super) fn class_state(&self, viewer: &Member) -> Option<ClassState> {
        let (class, is_teacher) = (self.class.as_ref()?, self.is_teacher(viewer));
        let is_shown =
            |token| if is_teacher { token != viewer.token } else { token == viewer.token };
        let answer =
            |token| class.answers.iter().find(|it| it.token == token).map(|it| it.text.clone());
        let seated = self.members.iter().filter(|it| is_shown(it.token));
        let seated = seated.filter(|it| !it.is_overdue() || answer(it.token).is_some()).map(|it| {
            PupilState { name: it.name.clone(), is_here: it.is_here(), answer: answer(it.token) }
        });
        let gone =
            class.answers.iter().filter(|it| is_shown(it.token) && self.member(it.token).is_none());
        let gone = gone.map(|it| PupilState {
            name: it.name.clone(),
            is_here: false,
            answer: Some(it.text.clone()),
        });
        let own = class.uploads.iter().find(|upload| upload.sender == viewer.token);
        Some(ClassState {
            is_teacher,
            is_teacher_here: self.member(class.teacher).is_some_and(Member::is_here),
            notice: class.notice.clone(),
            slide: class.slide.clone(),
            pupils: seated.chain(gone).collect(),
            parcels: class.uploads_for(viewer.token).map(|upload| upload.parcel).collect(),
            sent: own.map(|upload| (upload.parcel, upload.text.len())),
            is_taken: own.is_some_and(|upload| upload.is_taken),
            part: class.part_for(viewer.token, self.version),
        })
    }
}
