BEGIN;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
INSERT INTO "account_emailaddress" VALUES
(1,1,1,2,'regular@example.org');
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_ban" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reason" varchar(500) NOT NULL, "until" datetime NULL, "issued_at" datetime NOT NULL, "lifted_at" datetime NULL, "issued_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "lifted_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_ban" VALUES
(1,'Played by a program','2026-02-12 08:07:13.657000','2026-01-13 08:07:13.657000',NULL,4,NULL,5),
(2,'A mistake',NULL,'2026-01-13 08:07:13.657000','2026-01-13 08:07:13.657000',4,4,3);
CREATE TABLE "accounts_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "username" varchar(20) NOT NULL UNIQUE, "name_key" varchar(400) NOT NULL UNIQUE, "name_shape" varchar(400) NULL UNIQUE, "removed_name_key" varchar(400) NOT NULL, "rename_reason" varchar(500) NOT NULL, "is_guest" bool NOT NULL);
INSERT INTO "accounts_user" VALUES
(2,'pbkdf2_sha256$1000000$2Y1MRuowkik8WYz7Z6dz6f$Dlap8E1iA3mQDKXPOJRMSpUg+UetlJywNZQV5YKWcbE=','2026-01-05 09:01:45.535000',0,'regular@example.org',0,1,'2026-01-05 09:01:45.535000','Regular','regular','regular','','',0),
(3,'pbkdf2_sha256$1000000$Zvvl0GVHWDOEYPA3zaQ7HK$jH4V+pRaM/JUX3RHw+eMC+M7/zY+L+AC/bQtWUr+0po=','2026-01-05 09:01:45.535000',0,'',0,1,'2026-01-05 09:01:45.535000','Соперник 2','соперник 2','coπepʜᴎĸ_2','','',0),
(4,'pbkdf2_sha256$1000000$oQZ0LNB94pxX00Gd6x4OPs$OH794ARTaQsu6oYkGTX/kLlZGdWqavDpk+VYDdFMWTU=','2026-01-05 09:01:45.535000',0,'',1,1,'2026-01-05 09:01:45.535000','Referee','referee','referee','','',0),
(5,'pbkdf2_sha256$1000000$8fjEZNe5A3EmVIueGSQfdd$Pi6sMYc+7zeHiRa1D/t3qGGejoMdofrNaGQi3rvwby4=','2026-01-05 09:01:45.535000',0,'',0,1,'2026-01-05 09:01:45.535000','Too Fast','too fast','too_fast','','',0),
(6,'pbkdf2_sha256$1000000$Gwv2LyMrkELMCfZky0ib7U$4P1OTF9z/5aqDfxBEA2Aw98im1Q8e2qDxEaRpAbPl4M=','2026-01-05 09:01:45.535000',0,'',0,1,'2026-01-05 09:01:45.535000','Polite Name','polite name','pollte_narne','rude name','Offensive',0),
(7,'!Skp3AFECznVkoe5GmQ5h4CrADUfYnFItZLTWMFRy',NULL,0,'',0,0,'2026-01-05 09:01:45.535000','Deleted #7','deleted #7','deleted_#7','','',0),
(8,'pbkdf2_sha256$1000000$LH4uOBumPJH87ax4e5gr4A$7/eHNVUG+2IfHCN5PAmRUXFqF5Ktp+N9rjfRBw5XzpA=',NULL,1,'',1,1,'2026-01-05 09:01:45.535000','Operator','operator','operator','','',0),
(9,'!Tjoq8ByPTwg3EnPuGnChgs6U9OsSbhy5pAaYdLrk',NULL,0,'',0,1,'2026-01-05 09:01:52.535000','QuickIbis45','quickibis45','qulcklbls45','','',1),
(10,'!AXjAKnlrdIOm63NdFUrjI7AOOZZLVgYbr98tzqCe',NULL,0,'',0,1,'2026-01-15 11:57:50.686000','PatientCaracal20','patientcaracal20','patlentcaracal2o','','',1);
CREATE TABLE "accounts_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user_groups" VALUES
(1,4,1);
CREATE TABLE "accounts_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES
(1,'Moderators');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES
(1,1,1),
(2,1,2),
(3,1,3),
(4,1,4),
(5,1,5),
(6,1,6),
(7,1,7),
(8,1,8),
(9,1,9),
(10,1,10),
(11,1,11),
(12,1,12),
(13,1,13);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES
(1,1,'view_ban','Can view ban'),
(2,2,'view_user','Can view user'),
(3,3,'view_dailydeal','Can view dailydeal'),
(4,4,'view_game','Can view game'),
(5,5,'view_race','Can view race'),
(6,6,'view_report','Can view report'),
(7,7,'view_result','Can view result'),
(8,6,'ban_player','Can ban a player and lift a ban'),
(9,6,'cancel_race','Can cancel a race'),
(10,6,'close_report','Can resolve, dismiss and reopen a report'),
(11,6,'rename_player','Can force a rename'),
(12,6,'replace_daily','Can replace a future daily'),
(13,6,'void_result','Can void and restore a result'),
(14,8,'add_rivalry','Can add rivalry'),
(15,8,'change_rivalry','Can change rivalry'),
(16,8,'delete_rivalry','Can delete rivalry'),
(17,8,'view_rivalry','Can view rivalry'),
(18,9,'add_tally','Can add tally'),
(19,9,'change_tally','Can change tally'),
(20,9,'delete_tally','Can delete tally'),
(21,9,'view_tally','Can view tally'),
(22,10,'add_standing','Can add standing'),
(23,10,'change_standing','Can change standing'),
(24,10,'delete_standing','Can delete standing'),
(25,10,'view_standing','Can view standing'),
(26,4,'add_game','Can add game'),
(27,4,'change_game','Can change game'),
(28,4,'delete_game','Can delete game'),
(29,11,'add_process','Can add process'),
(30,11,'change_process','Can change process'),
(31,11,'delete_process','Can delete process'),
(32,11,'view_process','Can view process'),
(33,12,'add_deal','Can add deal'),
(34,12,'change_deal','Can change deal'),
(35,12,'delete_deal','Can delete deal'),
(36,12,'view_deal','Can view deal'),
(37,3,'add_dailydeal','Can add daily deal'),
(38,3,'change_dailydeal','Can change daily deal'),
(39,3,'delete_dailydeal','Can delete daily deal'),
(40,13,'add_review','Can add review'),
(41,13,'change_review','Can change review'),
(42,13,'delete_review','Can delete review'),
(43,13,'view_review','Can view review'),
(44,14,'add_move','Can add move'),
(45,14,'change_move','Can change move'),
(46,14,'delete_move','Can delete move'),
(47,14,'view_move','Can view move'),
(48,5,'add_race','Can add race'),
(49,5,'change_race','Can change race'),
(50,5,'delete_race','Can delete race'),
(51,15,'add_presence','Can add presence'),
(52,15,'change_presence','Can change presence'),
(53,15,'delete_presence','Can delete presence'),
(54,15,'view_presence','Can view presence'),
(55,6,'add_report','Can add report'),
(56,6,'change_report','Can change report'),
(57,6,'delete_report','Can delete report'),
(58,16,'add_seat','Can add seat'),
(59,16,'change_seat','Can change seat'),
(60,16,'delete_seat','Can delete seat'),
(61,16,'view_seat','Can view seat'),
(62,7,'add_result','Can add result'),
(63,7,'change_result','Can change result'),
(64,7,'delete_result','Can delete result'),
(65,2,'add_user','Can add user'),
(66,2,'change_user','Can change user'),
(67,2,'delete_user','Can delete user'),
(68,1,'add_ban','Can add ban'),
(69,1,'change_ban','Can change ban'),
(70,1,'delete_ban','Can delete ban'),
(71,17,'add_emailaddress','Can add email address'),
(72,17,'change_emailaddress','Can change email address'),
(73,17,'delete_emailaddress','Can delete email address'),
(74,17,'view_emailaddress','Can view email address'),
(75,18,'add_emailconfirmation','Can add email confirmation'),
(76,18,'change_emailconfirmation','Can change email confirmation'),
(77,18,'delete_emailconfirmation','Can delete email confirmation'),
(78,18,'view_emailconfirmation','Can view email confirmation'),
(79,19,'add_logentry','Can add log entry'),
(80,19,'change_logentry','Can change log entry'),
(81,19,'delete_logentry','Can delete log entry'),
(82,19,'view_logentry','Can view log entry'),
(83,20,'add_permission','Can add permission'),
(84,20,'change_permission','Can change permission'),
(85,20,'delete_permission','Can delete permission'),
(86,20,'view_permission','Can view permission'),
(87,21,'add_group','Can add group'),
(88,21,'change_group','Can change group'),
(89,21,'delete_group','Can delete group'),
(90,21,'view_group','Can view group'),
(91,22,'add_contenttype','Can add content type'),
(92,22,'change_contenttype','Can change content type'),
(93,22,'delete_contenttype','Can delete content type'),
(94,22,'view_contenttype','Can view content type'),
(95,23,'add_session','Can add session'),
(96,23,'change_session','Can change session'),
(97,23,'delete_session','Can delete session'),
(98,23,'view_session','Can view session');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES
(1,'4','Referee',2,'Appointed as a moderator. Reason: Runs the club',2,8,'2026-01-05 09:01:45.535000'),
(2,'19','Too Fast: won, classic',2,'Voided the result of j1LYmiZQko1b4XF5. Reason: Played by a program',7,4,'2026-01-13 08:07:13.657000'),
(3,'5','Too Fast',2,'Voided the result of j1LYmiZQko1b4XF5. Reason: Played by a program',2,4,'2026-01-13 08:07:13.657000'),
(4,'2','Cheating: Too Fast',2,'Resolved the report. Reason: Voided',6,4,'2026-01-13 08:07:13.657000'),
(5,'5','Too Fast',2,'Banned until 12 February 2026, 08:07 UTC. Reason: Played by a program',2,4,'2026-01-13 08:07:13.657000'),
(6,'1','Ban of Too Fast',2,'Banned until 12 February 2026, 08:07 UTC. Reason: Played by a program',1,4,'2026-01-13 08:07:13.657000'),
(7,'3','Соперник 2',2,'Banned for good. Reason: A mistake',2,4,'2026-01-13 08:07:13.657000'),
(8,'2','Ban of Соперник 2',2,'Banned for good. Reason: A mistake',1,4,'2026-01-13 08:07:13.657000'),
(9,'3','Соперник 2',2,'Lifted the ban. Reason: The wrong player',2,4,'2026-01-13 08:07:13.657000'),
(10,'2','Ban of Соперник 2',2,'Lifted the ban. Reason: The wrong player',1,4,'2026-01-13 08:07:13.657000'),
(11,'6','Polite Name',2,'Renamed Rude Name to Polite Name. Reason: Offensive',2,4,'2026-01-13 08:07:13.657000'),
(12,'7','Race VRNFF5T7',2,'Cancelled the race. Reason: Arranged',5,4,'2026-01-14 18:16:35.231000');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES
(1,'accounts','ban'),
(2,'accounts','user'),
(3,'games','dailydeal'),
(4,'games','game'),
(5,'games','race'),
(6,'games','report'),
(7,'games','result'),
(8,'leaderboard','rivalry'),
(9,'leaderboard','tally'),
(10,'leaderboard','standing'),
(11,'games','process'),
(12,'games','deal'),
(13,'games','review'),
(14,'games','move'),
(15,'games','presence'),
(16,'games','seat'),
(17,'account','emailaddress'),
(18,'account','emailconfirmation'),
(19,'admin','logentry'),
(20,'auth','permission'),
(21,'auth','group'),
(22,'contenttypes','contenttype'),
(23,'sessions','session');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES
(1,'contenttypes','0001_initial','2026-01-05 09:00:00'),
(2,'contenttypes','0002_remove_content_type_name','2026-01-05 09:00:00'),
(3,'auth','0001_initial','2026-01-05 09:00:00'),
(4,'auth','0002_alter_permission_name_max_length','2026-01-05 09:00:00'),
(5,'auth','0003_alter_user_email_max_length','2026-01-05 09:00:00'),
(6,'auth','0004_alter_user_username_opts','2026-01-05 09:00:00'),
(7,'auth','0005_alter_user_last_login_null','2026-01-05 09:00:00'),
(8,'auth','0006_require_contenttypes_0002','2026-01-05 09:00:00'),
(9,'auth','0007_alter_validators_add_error_messages','2026-01-05 09:00:00'),
(10,'auth','0008_alter_user_username_max_length','2026-01-05 09:00:00'),
(11,'auth','0009_alter_user_last_name_max_length','2026-01-05 09:00:00'),
(12,'auth','0010_alter_group_name_max_length','2026-01-05 09:00:00'),
(13,'auth','0011_update_proxy_permissions','2026-01-05 09:00:00'),
(14,'auth','0012_alter_user_first_name_max_length','2026-01-05 09:00:00'),
(15,'accounts','0001_initial','2026-01-05 09:00:00'),
(16,'account','0001_initial','2026-01-05 09:00:00'),
(17,'account','0002_email_max_length','2026-01-05 09:00:00'),
(18,'account','0003_alter_emailaddress_create_unique_verified_email','2026-01-05 09:00:00'),
(19,'account','0004_alter_emailaddress_drop_unique_email','2026-01-05 09:00:00'),
(20,'account','0005_emailaddress_idx_upper_email','2026-01-05 09:00:00'),
(21,'account','0006_emailaddress_lower','2026-01-05 09:00:00'),
(22,'account','0007_emailaddress_idx_email','2026-01-05 09:00:00'),
(23,'account','0008_emailaddress_unique_primary_email_fixup','2026-01-05 09:00:00'),
(24,'account','0009_emailaddress_unique_primary_email','2026-01-05 09:00:00'),
(25,'admin','0001_initial','2026-01-05 09:00:00'),
(26,'admin','0002_logentry_remove_auto_add','2026-01-05 09:00:00'),
(27,'admin','0003_logentry_add_action_flag_choices','2026-01-05 09:00:00'),
(28,'games','0001_initial','2026-01-05 09:00:00'),
(29,'games','0002_moderators_group','2026-01-05 09:00:00'),
(30,'leaderboard','0001_initial','2026-01-05 09:00:00'),
(31,'sessions','0001_initial','2026-01-05 09:00:00');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES
('yztey8vmk8jn13ndwj36zrbvvec2ic7y','.eJxVjDsOwjAQBe_iGkX-xSQpOQO9tV7vyhYmkWKbBnF3QEqTdubNewtA3Pra_Iv2zJmipyfkIpa1l3IRHnpLvlfafY5iEVqcWAB80PoXx00dDlSHe9q31grF2zE6lQlq-mVsAkur40RGzbND6RAkgAz2qqIeFYPkIB0ZEyc1RUTLWtvAM0TrRmTx-QJkwkGX:1vgLyb:lzOMrik_LpbvMbkxOvY9WbHkhWoQ133EquYwk1R7avQ','2027-01-15 11:57:21.500000'),
('nktmlkali7fx7244q3lbc52z713c8o0y','.eJxVjEEOwiAQRe8ya2MgpSBdegb3ZJiZBiK2SQE3xrtbk266ff-9_wEkWvvSwlu2PGfhIC_MBaall3KBgL2l0KtsITNMMMCJRaSnLP_huKnXA9XrI21ra0X4fkinMmFNe2Y1ifOsHVvlFWtjRmu8I4UWdaSocf8jP-yWQR6UUiyzvcWIY_RuFvj-AFyhQc8:1vgLyN:R40zjsszNVR8R2lNBcAWZuyxfzsFRdH9uTIilNzdwMk','2027-01-15 11:57:07.137000'),
('kwknv2mxmrmtl948uy096d3wjrj880sn','.eJxVjDEOwyAQBP9CHVmHwRa4zBvSI7g7BAqxJQNuovw9ieTG7czOvoVH3Pra3MF7jpnJ8cvnIpa1l3ITzveWXK-8u0xiEVpcWPD45PUvzps6nKgOj7RvrRWm-zm6lMnX9MskBw-GUc0BCTBMhBCj0RonpRVNJK1EZdlKRZbMGEHBSACKYJajN-LzBXkYQQM:1vcgTB:WGZ__N2SJFNHtE36KOjKwJ6q_QmByD-q5aDMjzSfvXQ','2027-01-05 09:01:45.535000'),
('ae1r9w91sqq1nq9bi3a2jr2wfowzwqdm','.eJxVjEEOgyAQRe8y68YgCoMue4buCTBjIKWaCHTT9O61iRu37_33P-BC2Npa7Zv3tCQmyy-XMsxry_kG1rUabSu820Qwg4IL8y48ef2L86Z0JyrdI-5brZnpfo4uZXQlHplgOS7cK8UK0Qy-l0hKGoMYJlbaazRBOK8FjjwoQ95NxD0JPCwJKeD7A0AHQHQ:1vfZQI:Rwj3p4tPDOxf0eJkTHDw82XGArILMVCy6NigQ50e-Wc','2027-01-13 08:06:42.583000'),
('78t3sbuez4ep8yx3ze6fo5ytk26uyc7c','.eJxVjDsOwyAQBe-ydWRhwHxc5gzu0RoWgUJsyUCaKHdPIrlxO_PmvQG93_vW3IuOHDMFR0_MBeatl3IDh70l1ysdLgeYQcGFregftP3FeVOHE9VhScfeWqFwP0eXMmFNv0wjaUl8EutobIiWPNqRM2k4SZI8Wj2NRpjIJh2UlFwwJpSSXmnrKWiEzxdD20Ac:1vgLzr:wpZVdCl4k0WuXhtBAXNhNExHXw8887IvKy1Pli71v4A','2027-01-15 11:58:39.312000'),
('dbwlhy7kfd7cqjht663l2r2bdb1tyn5t','eyJndWVzdCI6OX0:1vgLzk:hhEqrcklcGqtYqOYfJ4DkEqOdmJ51sYUuWqzbdD34sc','2027-01-15 11:58:32.312000'),
('fsluj0pj56h85fthtw3kibkx4eqyxow3','eyJndWVzdCI6MTB9:1vgLzI:CWmBfGKjmCeFOapXv5QLMrdxRI2B3dU76JlP6fCSU74','2027-01-15 11:58:04.265000');
CREATE TABLE "games_dailydeal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "date" date NOT NULL UNIQUE, "deal_id" bigint NOT NULL UNIQUE REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_dailydeal" VALUES
(1,'2026-01-13',15),
(2,'2026-01-06',16),
(3,'2026-01-15',25);
CREATE TABLE "games_deal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "rules" varchar(60) NOT NULL, "seed" varchar(64) NOT NULL UNIQUE, "commitment" varchar(64) NOT NULL, "cards" text NOT NULL, "chosen_winnable" bool NOT NULL, "verdict" varchar(10) NOT NULL, "line" text NOT NULL, "fewest_moves" smallint unsigned NULL CHECK ("fewest_moves" >= 0), "ease" real NULL, "searched" bool NOT NULL, "in_stock" bool NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "games_deal" VALUES
(1,'classic','3a2a13552d2b3a3c9bcb545d0e7cdc14db5c630ebbeac184d8b863c264bbcf40','d8527dfa4eb4c75ac9fc16d91b9f4128211e102e4167ce5231323f79a9a24de4','KD TD 6C AD 9H 7D QS 9C KC 3H 4C 5H 6S 7S 2H QD 8S 9D JH 7H JC JS AC 3D 8D 8C 4H 4S 7C KH QC TS 5S 5C 5D 3C TC 2C 3S KS 4D 8H QH 6D TH JD AH 2D 6H 9S 2S AS',1,'winnable','draw draw draw 22+30 draw 23+31 draw draw 24+33 17+27 draw 25+34 16+32 draw draw draw 21+37 draw draw 39 draw draw 11+41 draw draw draw draw draw draw draw draw draw 18+50 26+49 12+19 13+48 8 20+47 15+46 14+45 9+44 7+10 5+43 draw 6+51 3+42 4+40 1+38 recycle draw 2+28 0',52,NULL,1,0,'2026-01-05 09:00:00'),
(2,'relaxed','6897665b375a52e57f6de2fb7e711263bfc8719be1eb0d7c63e807f339d50b7a','acd819f33d097edca9f2258fe5bebeec25ff4398a62e71e0b1f5859bace18fae','3C AD 4S 7C KD 8S 7S TH 6C 2H 7H KS 8C 4D 2S 5S QC 8H 9S 5C AH 9C 2C QD AS 6H 3H 8D 9H 3D 6D JD 5D QS JC AC JH 6S 7D KC TD 5H TC QH 9D TS 2D KH JS 3S 4C 4H',1,'winnable','23+24 draw draw draw draw 22+31 draw 27+32 draw draw draw 16+35 draw draw draw 25+38 draw 39 draw 26+40 17+19 11 draw draw draw 20+43 draw draw draw draw 47 draw 14+48 draw draw 21+50 draw 18+51 12+15 7+49 recycle draw 13+28 8+10 4 draw draw 6+30 draw draw 9+34 draw draw 3+37 draw 5+41 draw draw 2+44 draw draw recycle draw draw 1+33 draw draw 0+42',NULL,NULL,0,0,'2026-01-05 09:01:45.535000'),
(3,'classic','6b56bd55f27ebd5a5c5834ead80bdf26bd0b73aadc2983168fbffc75c80741c8','f86476bd0bed7c8bbf13b8dbb833b2c56757a8f666c86bfb5b8b5ace91b67877','6H JC 2S QC 8D 6S KH TC 4H 8C 2C 5H 2D AH TH 6D 4S 7H 5C QD AC KD 5S JH AD TS 9S 7S 4D 3C 8S 7D AS KS 3D 6C 3H 9C QH JD 8H QS KC 9D JS 5D 4C 3S TD 2H 9H 7C',1,'winnable','21 draw 26+28 draw 25+29 draw 22+30 draw draw draw draw draw 27+35 19+20 14+34 draw draw draw 24+38 draw draw 18+40 draw 13+41 draw draw draw draw draw draw draw draw 23+49 15+17 draw 16+50 9+11 draw recycle draw draw draw draw draw draw 12+39 8+37 7+36 draw draw draw 10+44 6 draw 4+45 draw draw draw draw 5+51 recycle draw draw 3+32 1+2 0+31',NULL,NULL,0,0,'2026-01-05 09:01:56.426000'),
(4,'par','e966a80bf74448c10d11ccfc878101284eb1bf2d098d6d3eecd1247b5bed3d6e','e8dce455d5c4cf75ad7f72ff377c42618ca43276fbdf407349997db24851297a','KD 5S 3C 8H 4C 3H 8D QD 3D AS 3S TC 2D 9D 6H 2C AD QS JC 6S 6C 4H 9C QH TD JD KC 5H JS 5C 2H QC KS 4S 2S AH TH 7C 9S TS AC 8S 7H 8C 5D KH 7S JH 9H 6D 7D 4D',1,'winnable','26 21+22 15+25 draw draw draw draw 32 draw draw 23+35 draw 19+37 draw draw draw 27+41 20+42 draw draw 45 14+46 draw draw draw draw draw recycle draw draw draw 16+31 10+24 18+30 13+33 draw draw draw draw 17+40 draw draw 12+47 8+11 7+9 6+44 4+48 draw draw draw recycle draw 3+29 draw 5+36 draw 2+39 1+43 0',NULL,NULL,0,0,'2026-01-12 10:00:00.137000'),
(5,'giza','acb6cdb503f8fbaf331ba6d83ec9ae3233d35e8d3cdfe4989f7d334082583e74','b0dc63c5db68a16e7f395fa8d5195b76fcd6669d7f5cb2c54ab3b8b908326cb3','QD 8C 9D QC 8H 4C AC 3C KH 6D 8S 5D JD 6C AH AD 9S 2H JH 7C 6S 4S 8D 2D QS 9C KS 7H JC 3D 7S 5S QH 2C 2S 4D KC 6H TS 5C 7D AS 3H TD TC 3S KD 9H 4H JS 5H TH',1,'winnable','26 46 44+45 36 27+37 29+51 25+48 23+49 22+50 42+43 19+20 16+21 15+24 17+18 13+40 12+34 8 10+11 7+38 6+32 3+14 9+30 5+47 4+39 2+35 1+31 0+41 28+33',NULL,NULL,0,0,'2026-01-12 10:01:51.409000'),
(6,'microsoft','bb1995e11469e16132beff6e60c28eea33053ecadefd415e7e0788e00f3858f9','c01d2717131b514611feaa787090464ccf58918b35d19e394e6ee80a7f6dcf0e','5C 8D QH 4D AH KH JD KC 3H 8C TD 7C 3S 4S 2S 6C 3C TH TS 5S KD 6S 2H 4C 9S 9D JC KS 9H TC AS 7D 6D JS 7S 4H JH 6H 5D 5H 2D 3D AD QC 9C QD 8H 7H QS 8S AC 2C',1,'winnable','27 22+26 20 23+25 draw draw draw 21+31 draw draw 15+34 24+35 16+17 draw 11+37 draw draw draw 18+41 10+12 7 6+40 draw draw 3+44 draw 19+46 draw draw draw draw draw recycle 13+28 8+29 draw draw 14+33 draw 9+38 5 draw draw 4+43 2+42 1+39 draw draw draw 0+49',NULL,NULL,0,0,'2026-01-12 10:02:38.079000'),
(7,'traditional','c426242f8c197008e7a874085ec41e0fe4adf5dafd4aac9cf6a2a6900867fe7a','eb6e5d607f7b0f60cad74ba307ced78cc9e76c3c854b6165f7510404045c157a','2H 6S 8C 4H 5D QD JH AD AH 7D KS 2C 7S JD 3C 6D 6C 9D 8D 4D TS 8H 3S QH 7C 6H QC KH AS AC TD 4C JC 5H 2S 5S 3D 9S 3H QS 9C TH KC 4S 8S 7H 2D 5C 9H KD TC JS',1,'winnable','27 24+25 26+28 20+22 23+29 draw 17+31 draw 21+33 32+34 18+35 12+16 30+36 19+37 11+13 draw 8+39 draw 14+41 42 9+15 10 5+7 40+43 4+44 draw 6+46 2+47 3+48 49 1+45 38+50 0+51',NULL,NULL,0,0,'2026-01-12 10:03:01.401000'),
(8,'tuts-tomb','2f1c86fd9c670d6ae2d7c3abcce26b1ad810c74105ff2c495f82b4ef7ffb63bc','52598cbcbeb92048b0260f1f1974eeab1b3328ef4e2154ef17914800c9036a2c','AC 8H 3D 5H 5C 7S QD 5D 4H QC 8C TD 6H 6D AS 2S 4C 7H TS 2D 7C TC KS AD 4S 7D 9H 2H JD TH KH KC 2C 5S AH 6C JC 9C QH JS 8D 3S 3C JH 9S 6S QS 4D KD 8S 9D 3H',1,'winnable','22 24+26 draw draw draw 27+36 25+35 draw 19+39 23+38 16+37 draw 21+42 18+41 12+17 13+20 9+14 draw draw draw 11+51 8+50 7+49 recycle draw draw draw 15+43 4+40 draw draw recycle draw draw draw 5+45 draw recycle draw draw 10+33 draw draw 48 recycle draw draw 6+34 draw recycle draw 30 1+3 draw draw recycle draw 31 2+29 draw 0+46',NULL,NULL,0,0,'2026-01-12 10:03:26.879000'),
(9,'double','c17bf744ebdb6a86356e809da00ea1df62b03e1d5861278507dbefb454ba6aae','55840c29ca0b30e0946404939f73e21c176dcb0e9b76de8ecc8b70d70fdeec7d','7H 5H KD AD 3S 3S 6D 8S 3H 9D 2C QC JC 6H KH 3D JS 5S 2D 4H 7C 9C TH 3H 2S KS AS TC 8D AS 8H 6S 8C QS 6C 9C 7S JH 3C 5C 7D 4D QH 5D TC QD 2H KD 6D TD 6S 6C QD 7H 2C AD KC TD KS 8S TH QS 4D QC 8D 9H 7D 6H 3D QH 9S 9D JC JS 3C 5D AH 2S KC 9H JD 4H 8C AC 4C 2H TS 4C 5C JH 4S TS 4S JD AC 2D 9S 5S 5H AH 8H KH 7C 7S',1,'winnable','38+44 draw 37+46 47 29+42 40+48 draw 36+50 28+43 35+41 32+39 draw draw draw draw 33+55 56 25 draw 58 draw draw draw 21+62 draw draw draw 34+66 draw 27+68 26+69 20+31 19+70 14 draw 24+72 18+73 draw 30+75 22+23 draw 16+77 78 draw draw draw 17+82 11+83 draw 12+85 15+86 draw 7+88 10+89 draw draw draw draw draw draw draw draw draw draw draw 101 13+102 6+103 recycle 3+45 8+49 draw draw draw draw 4+57 1+59 draw draw draw draw draw draw draw draw draw draw draw 9+81 draw draw draw 5+91 2 draw draw draw draw draw draw draw draw draw recycle 0+51',NULL,NULL,0,0,'2026-01-12 10:03:51.502000'),
(10,'classic,passes=3,overlap,clear-all','53d54507552aaf00846336d9cd055b2c670364d0488446ed0348f1a6140799a2','e7d87e65f8cd1f2826a9b5ab4a4b96aab2b81a605e29f3dad538431f236101ba','6C 8H 4D 6H TC 9C 7H 3H JS 6S 8S 3D 2S KD TD JC AD 8C AH QH 5D 4S 2D QC 8D KS 5C 9S 4H 2C 5S 7C 3C 9D 5H 2H AC JH 9H JD 3S KC 7D TS QS QD 4C AS TH 7S 6D KH',1,'winnable','25 24+26 draw 27+28 draw draw draw draw draw 21+33 draw draw draw 23+36 17+20 draw 22+37 15+35 draw draw draw draw 41 draw draw draw 18+44 draw draw draw 19+47 13 draw draw draw draw 51 recycle draw draw draw draw 14+32 draw draw draw 12+39 draw draw draw draw 16+45 11+43 draw draw 7+48 draw draw recycle draw 8+29 draw 10+30 draw draw draw draw 4+40 draw draw draw draw 6+50 9+49 5+46 3+42 2+38 1+34 0+31',NULL,NULL,0,0,'2026-01-12 10:04:19.613000'),
(11,'classic,passes=2,open-stock','dba687e1e3d6f8c12daca8804e8a1183dfa7eb77f7babb1f8e53e9a5218dbe04','b6214716d43c70a8cde842e02105a96e0562b2068f8e5163517c347cc4ea0a9c','JC 5H JH 4H AD QS 5C 2H QH 9S 8C 7S KC AC TH 4S KD 5S 6C 4D 9C 3D KH TS 3H 6H 5D JD 3S 2S 7D 6D AH 8H 9H 9D QC 7C QD AS JS 4C 8D KS 6S 8S 2C 7H TD 3C 2D TC',1,'winnable','22 23+24 16 draw 27+29 25+30 draw draw 26+33 19+20 14+21 15+34 10+17 11+18 12 draw 13+36 draw draw 8+39 7+40 4+38 draw 6+42 43 3+9 draw 1+45 draw draw draw draw draw draw recycle draw draw 5+32 draw draw draw draw 2+46 draw draw draw 0+50',NULL,NULL,0,0,'2026-01-12 10:04:44.033000'),
(12,'one-pass','48da345aa66d9c5148843718c2248979b7faa0ce50ab7da8cf49c5317d8458ac','59c4defbf23d0db13ecae476cbb8fa687176622624908337d7ff82a7788a059a','AD 3D 6S AS QH 4H 2S 9S JH 2D 6H JC TS 5S 8C 2C 8D 8S 5C 9D KD 5D KC KS 6C JD TH 3C 4D 4S QC 7H 2H 3H 5H 7C KH 9H 6D 3S TD QS 4C TC 9C 7S QD JS AC 7D AH 8H',1,'winnable','22 23 26+27 20 16+21 15+25 draw draw draw draw 24+31 17+18 draw draw 12+33 draw draw 10+35 draw draw draw draw draw draw draw 19+42 13+14 9+11 6+8 5+7 3+4 draw 1+43 draw draw 2+45 draw 0+46',38,NULL,1,0,'2026-01-12 10:05:08.454000'),
(13,'classic','2974c1037e8910e75308f76140c409f34165f61732585864474b0aadb397dd62','81f0613f622092b04786a2a67f84ddf0200d7dd058d963a87d6c4198a4939d9c','KC 2C 6H 9D 4C TH 2S 6C 2D JH 5S KS 3D KH 6S 9H 4S 8D KD 7S 5D 5H QD AH 7H 3H 3S JS 8C 5C TS 3C TD 8H 2H AS JC 7D 8S AC QC 4H QH 7C 9S 4D JD 6D AD 9C TC QS',0,'winnable','draw 21+28 draw draw 26+30 draw draw 25+32 draw draw 27+34 20+33 draw 22+35 draw draw draw draw draw 23+40 draw 15+41 draw draw draw 16+44 draw draw draw 24+47 18 draw draw draw draw recycle draw 17+29 11 draw draw draw draw 10+38 draw draw draw draw draw 6+46 draw draw draw 12+50 7+19 13 draw recycle draw draw 8+36 draw 14+37 draw draw draw draw 3+45 draw draw 4+49 1+9 draw recycle draw 5+31 draw draw draw 2+43 0',NULL,NULL,0,0,'2026-01-12 10:06:10.423000'),
(14,'classic','4c4f03287ed4fb0a027364eebeabeba92b55a9f5bc6124a355e1906d6846eeb8','5b8ec0b10f973549bbde0ac45ec5616fcf24976ee8b4293a210729c8d61eb360','3D 5H 2D 9S 9C 8D 4H 8H TC 8C 5D 6C 2S QD JS QH 7S JC 9H QS KC 2H TH AD KS 4S 5S 7D 3C 5C 2C 4C 6S 3S JH 7C QC 6H KD AC KH JD TD 8S 6D AH 3H 9D 7H 4D AS TS',1,'winnable','24 draw 22+28 draw draw draw draw 27+32 draw draw 21+34 draw draw 23+36 draw 16+37 draw draw 15+39 draw draw draw draw 26+43 20 draw draw draw draw 25+47 draw draw 18+49 draw 19+50 draw recycle draw draw 17+30 12+14 draw draw draw 11+35 7+10 draw draw draw draw draw draw 13+45 draw 8+46 4+6 draw draw recycle draw 9+29 draw 3+31 1+5 draw draw draw draw 2+41 draw 0+42',NULL,NULL,0,0,'2026-01-12 10:06:47.772000'),
(15,'classic','d0834547fae8bfe1d0a11c9ceff3a46bc419d913f84cf21a5249d0f2d141b63e','b59d90844c8eec9613571ffcbf9d4cb9b69a8e99661816ea2f92c8df53d85024','KC 9S TH 7S 8C KD 5S KH 2D JD 3C AH AC QS 7H 5H 3S 6D 6S 7C JC JS JH 3H 3D QC 8S TS 9C 6H 9D KS 4H 5C 6C 8H AS AD QH 9H TD TC 2C 8D QD 4S 2H 2S 4C 7D 4D 5D',1,'winnable','draw draw draw draw 31 draw draw 26+33 draw draw draw 25+36 draw draw draw draw draw draw 22+42 24+27 23+41 17+19 16+40 draw draw 11+44 draw draw 21+46 draw 20+47 14+18 12+13 7 8+9 5 4+15 2+10 draw draw draw draw recycle draw draw draw draw draw draw 6+35 3+34 1+32 0',53,0.875,1,0,'2026-01-13 08:00:07.137000'),
(16,'classic','b1bef33e4dbe78f1302c65167a64c08ac4233d417b9b64d0df5dcb3c47c764dd','a72302e80fecc7e91d55b393980cab2e42f08501083c5840317cc5d80bb13d12','AS 7S KD 4S 6C 3C 7C TH 3D 9D 8C 2D AH 6D 5S 2C 9S 4D 9C TD JC 7D 4H 8D KS AC 8H 6H QD TC 2S 7H 9H 5C QS 5D 5H JD 6S KC JS AD 3H 8S 3S QH JH 4C KH QC 2H TS',1,'winnable','24 draw 25+28 draw draw draw draw 22+32 27+31 draw draw draw 26+35 draw 23+36 16+17 draw 11+37 draw draw draw draw draw draw draw 19+44 draw draw draw 18+47 13+21 15+20 10+14 draw draw 12+49 7+8 4+6 3+9 draw draw 5+51 2 recycle draw draw draw draw draw 1+38 0+34',51,0.845,1,0,'2026-01-13 08:06:56.963000'),
(17,'classic','19e1e5c35d9a9127a4184022dc56a61d48e0320742daee26087364a4456dc9b9','2dcaba87382482257656a6c05425efb30d3fd22db5c89e68e1b0c01906cd0f26','5D QH 2D 6C AS 4S JD 2C 3S 5C AH 7C 9S 7D QD 6H 4D KD 7S QS JS 4C 8H 6S 2S 5S AC 3C 4H 7H KC KH 9H 3H 5H QC KS TH AD 8C TS 9D TC 8D TD 8S 9C 6D 2H JH 3D JC',1,'winnable','draw draw draw draw draw 21+32 draw draw 22+34 draw 26+35 draw draw 27+37 draw draw 25+39 draw draw draw draw draw draw draw draw draw 20+48 draw 24+49 18+23 17 draw draw recycle draw 12+28 draw draw draw draw draw draw draw draw 16+41 11+15 10+19 draw draw draw draw draw draw 13+47 draw draw 7+51 recycle draw draw draw draw draw draw draw 8+40 4+14 draw draw 9+43 draw draw draw 5+46 2+6 draw recycle draw 3+29 draw draw draw draw draw 1+38 draw draw draw 0+45',NULL,NULL,0,0,'2026-01-14 18:00:00.137000'),
(18,'classic','8e844e940a6c38fa736cd6b4f9b9fc2f3073ff1e1cc7aa62ef9370d462664f49','a3e55905ec1f9732be741f7ed2cb27a910c2f3f6895878a8160bcee62eda7598','9H 4S TC KD 2D KC 3S JD 5C 9S 4C 3C QC 5D 8S AH 6H AS QS 9C 3D QH JC 7D 8H KH 2C 8D 6D 7C JS 2H AC 4D 9D 3H QD 4H 6S 7H TS 5H 8C 5S AD TH TD 7S 6C JH 2S KS',1,'winnable','25 draw 23+28 draw draw 26+30 draw 22+31 16+29 draw 21+32 draw 19+33 draw draw draw draw draw draw draw draw 27+41 20+40 draw draw 24+43 draw 18+44 13+42 draw draw draw draw draw draw draw recycle draw draw draw 17+36 12+15 8+14 draw draw draw draw 11+45 draw draw draw draw draw 7+50 4+49 draw recycle draw 10+34 draw draw draw draw draw 6+46 3 1+9 5 draw draw draw recycle draw 2+35 draw 0+37',NULL,NULL,0,0,'2026-01-14 18:02:32.003000'),
(19,'one-pass','1d43ed88370cc566800d9b03fb70ba07495ef09e3dd5867a9c56b735de901843','8136a9a55e809e8dc5e9b5f54be325630be048806d4e89135120fe75361024f1','7H KS 3C AH 5C 7D AC KD 4D 8C JD 3H 5S TD 8S 9H QS 2C 5H AD QH 8D 6S 9C 3S 8H JS 9D 2D 5D 3D KH KC 4C 6C QD TC 4H 7C QC 2H 4S AS TH 2S TS JC 9S JH 7S 6H 6D',1,'winnable','draw draw 25+29 draw draw 31 draw 32 draw draw draw draw 24+36 18+21 draw 27+37 draw 22+38 draw draw draw 23+41 17+26 19+20 12+14 draw 16+42 11+13 7 8+15 4+9 10+40 6+39 3+35 1 5+34 draw draw draw 2+45 draw draw draw draw draw 0+50',NULL,NULL,0,0,'2026-01-14 18:02:48.318000'),
(20,'classic','d95e3cab4984cabf63f56bddd99c37c7aba4d277ea864324326110baa1432c0c','f67160b7c9321c52557ea1959399631d9a5a0e9a039f74f03e88e01a752d9fb5','8S 3C KH TS 2C 7D 6C 6H 4D KD JD 5H 5D 2S 6D JS 7H TC KS 8C QH JH 7S 6S 2H 3S 8D QS AH AD 4S 9D 2D AS 4C AC 9S TH 9C TD KC 8H 5C QD JC 3D 9H 4H 3H QC 7C 5S',1,'winnable','22+23 draw 27+28 draw draw draw draw 21+32 draw draw draw draw draw 25+37 draw draw draw draw draw 26+42 draw draw 24+44 18 draw 17+45 12+19 13+15 draw 8+46 draw draw draw draw draw recycle draw 20+29 14+16 9 draw draw draw draw draw draw draw draw draw draw 11+41 draw draw draw draw draw 7+50 4+10 5+6 2 draw recycle draw draw draw draw draw draw draw draw draw draw draw draw 3+48 draw draw recycle draw draw draw draw draw draw draw draw 1+39 draw draw draw draw draw 0+51',NULL,NULL,0,0,'2026-01-14 18:04:30.535000'),
(21,'classic','9b034689e2f1149352c6f21072f50aabc404316fc8115b00f5b58b533c37e473','557b006cddf90ff4b05e408baddca7caeb06d1ccce8b329f3d2d656c0bb5b201','KD 4H JS KC 5H QD 8C AD QS 3C TS 7H 5C 4C 8S 4S JH QC AC QH 8D AS 7D 3H 2H 7S 3D 7C 6H 6S 8H TD 2D 9S JD 5D 2S 2C 3S 6D 6C KS 5S 9H AH TH JC 9D TC 4D KH 9C',1,'winnable','draw 27+28 draw 25+29 draw draw 26+31 draw draw draw 24+34 draw 20+35 draw draw draw draw 22+39 draw draw draw draw draw 19+44 draw 23+45 17+18 13+43 14+42 draw draw draw 9+48 draw draw draw recycle draw 12+30 8+21 draw 16+32 draw 15+33 draw draw draw 10+38 draw 11+40 5+7 4+6 3 2+37 draw draw draw 1+47 0',NULL,NULL,0,0,'2026-01-14 18:04:53.535000'),
(22,'classic','903d5a99f967225c8dea15d2d788ae5fb31895d06c71f1bb093ee6711b9ae30d','cea923b9d95e69838fe319007bf6fa57d011ae0d99cb622ea23947ac10e9e13b','4S 3D 6C 7H KD QS JD 5S 8D 7D 9S QH TS QC 8C KC 9C 7S 7C 9D 3H 3C 5D 2H TC QD AD 2C 3S 8H AH 2S TD 5C 4C 8S JH KS 5H 4H 9H 2D JC 6D JS 6S 4D 6H AS AC KH TH',1,'winnable','draw 24+28 draw 22+29 draw 25+30 draw draw 21+32 15 draw draw draw draw 27+36 draw draw draw draw draw draw 23+42 draw 18+43 draw draw 17+45 draw 16+46 11+26 12+20 draw draw draw draw draw recycle draw draw draw 19+34 14+33 draw 7+35 draw draw draw 10+39 draw draw 6+41 draw draw draw 13+48 9+47 draw draw draw recycle draw draw draw 8+38 4 draw draw draw 5+49 2+3 draw draw 1+51 recycle draw draw draw 0+40',NULL,NULL,0,0,'2026-01-14 18:16:10.535000'),
(23,'classic','1723bf6993f6cbcd09bf293648850930951296d8d40f531d6a63dd528c181661','3300c3a9b51812f8e895e828702508a42062967cc9b467c2ce1e6161f1bc68c6','AH JC 9S KD 9D 3C 8C 5C 7H 6S QH 6C TS 3S JD 9H 4S 5S 5D TH 6D 8H 8S KH 4C TD 2S 2C 7D 7S JS 2D QS QD 3H TC AC 6H KS QC 4H 2H AS KC 3D 7C 9C 5H 4D AD 8D JH',1,'winnable','23 draw draw draw 27+30 draw draw draw draw 25+34 draw draw draw draw draw draw draw draw draw draw draw draw 24+46 17+21 draw 22+47 15+16 11+45 draw draw 10+49 draw 18+50 draw 26+51 recycle draw 20+28 draw draw draw draw draw draw draw draw draw draw draw draw draw draw 19+44 12+13 6+7 3 draw recycle draw draw 14+31 9+29 draw draw draw draw draw 8+37 draw draw draw 4+40 draw 1+41 draw draw draw recycle draw draw draw 5+35 draw draw draw draw draw draw 2+48 recycle draw 0+32',NULL,NULL,0,0,'2026-01-14 18:16:35.231000'),
(24,'classic','74e5f7fa83b48347b469fdb21d20faf2212b3d9ec25cf7b4c1441b2711996716','e38cde47a3c49b79f3cc8ad7e166919d766404a983f5345b21790c14fe0e8838','4S 4H AS QC 6C TD 2C 5S 3C 8D KS TS JC AH 9S JS KC 6D 3H 6S AC JH 9H 4D QH KD 8H 6H 9D 8S AD 4C 2S 7S 7D 3D 7H 8C 2H KH JD 7C QD 3S QS 5H TC 5D 9C TH 5C 2D',1,'winnable','25 draw draw draw 24+30 draw 22+31 draw 21+32 draw 27+33 draw draw draw draw draw 15+38 draw draw draw draw draw draw draw 26+45 20+44 draw 18+46 draw draw draw draw draw recycle draw draw draw 19+34 14+23 16 10 draw draw 17+36 11+35 draw draw draw 6+40 draw draw 13+42 draw draw 9+47 draw draw draw draw 12+51 recycle draw draw 7+29 draw draw draw draw draw draw 8+49 draw recycle draw draw draw draw 4+41 draw 5+43 2+3 draw 1+48 draw recycle draw 0+28',NULL,NULL,0,0,'2026-01-14 18:16:42.231000'),
(25,'classic','8e4089dda3f44b53eeaaaa9687af7491b3e6bf09fe46414551e1811bc5cd2f39','a1f0de39f410ae836f8d6931b8456051c9b1b5664c39d6e2b55cfe3195fc0b13','2H TD 3C 6H 2D JD 2S KH 9S 7S AC JC 5D 9D AS 9H 6D KS 7C QH 3S 4H 8C KD 4C 8D 6C TC 5C AH QS 9C 7D 7H TS JS 4S 6S 3D TH QC AD 4D KC 2C JH 8S QD 5H 3H 5S 8H',1,'winnable','23 draw 25+28 draw draw draw 24+31 17 draw 26+32 draw draw draw draw draw 18+37 draw 27+38 draw 20+39 draw draw 19+41 14+40 13+36 draw draw draw draw draw 12+46 8+21 draw draw 22+48 draw draw draw recycle draw draw draw 16+33 draw draw draw 15+42 draw draw 11+44 7 draw draw 10+47 6+45 3+9 4+5 draw 1+49 draw draw recycle draw draw draw 2+34 draw 0+35',NULL,0.57,0,0,'2026-01-15 11:57:07.137000'),
(26,'microsoft','49980950f910646f169d3b0157dc4607f6408272dfab6f31f6c2a4938cec2bdb','01adfdf0d20636fb8480405a172b89d863287bc9f1f35be95e20b01142ff1c11','JH 2H AC 4C 6D AS KC 9C 2S TC JC 7S QS KD KS TS JD QH 7H 8C 4H QD TH 3S 3C 9S 5S AD 4D 7C 7D TD 6C QC 2D 5C 6S 9D 4S 9H JS 3D 2C AH 6H KH 8D 8S 5H 5D 3H 8H',1,'winnable','22+24 25+28 draw draw 23+31 17+27 18+32 draw draw draw draw draw draw draw draw draw draw 12+43 draw 45 26+46 draw 19+48 13 8+16 draw draw draw recycle draw draw draw draw draw draw 20+37 14 11+36 7+38 draw draw 9+41 5+21 draw draw draw draw 15+50 draw recycle 4+29 draw draw 10+34 6 2+33 draw 3+39 1+40 0+42',NULL,NULL,0,0,'2026-01-15 11:57:14.500000'),
(27,'classic','3fac01c195ef797e9164e8cd6d7bc0c9e7e8bcbb3abe96ac093f3ec209b6027d','fbd1ba66f585b37aecb1a605d06f67c5164ed42117457f8b4c02236910ead75e','QS TD 2D JC 9H 4S 2H QD KS KD 8D AH 3H 9S TH 4H 8S KC JD TC TS JH 7C 5S 8C 2S KH 2C 6C 6D 5H 7S 7H 3C 7D AC QH JS 3S 9D AS 4C 6H AD 3D 5C 4D 5D 8H 6S 9C QC',1,'winnable','21+25 26 draw 22+28 draw draw 24+30 draw draw draw 19+33 draw draw draw draw 27+37 draw 20+38 draw 15+39 draw draw draw draw draw draw draw draw draw 23+48 17 16+47 draw draw draw 11+51 recycle draw draw draw draw draw draw draw draw draw draw draw draw 10+45 6+18 12+14 draw 13+46 8 9 draw draw 5+50 recycle draw draw draw draw draw 7+35 draw draw draw 4+41 2+3 draw draw draw 1+44 0+43',NULL,NULL,0,0,'2026-01-15 11:57:28.752000'),
(28,'classic','06d7e2a1f77cb58df2174ea2622b29f92c0f1a5f385be9dc731957df13a7a435','4950fc76dd61104a4ac61aa04b46fbe9bea73e9c6588587172109c4298cc4267','3C JD AS 7H KD KC 5C 9C 5H 9H AC TH 9D 4S QS 2S AH 5S 7D TD 2D QD KH 8H QH 7C AD 6S 6D 6C JC 8C 3S TS 3D KS 3H 9S 2H JH TC 4C 8D 4H 8S 4D 6H 2C 7S 5D JS QC',1,'winnable','24+26 22 draw 25+28 draw 18+29 draw draw draw 19+32 draw draw draw draw draw 13+37 draw draw draw draw draw draw draw draw draw draw draw 27+48 draw 23+49 draw 20+50 14+16 draw recycle draw draw 17+31 draw draw 11+34 draw draw draw draw draw draw 12+41 draw 8+42 draw 9+43 5 draw draw 7+45 4 2+21 draw draw draw recycle draw 15+30 draw draw draw draw draw draw draw draw draw draw 10+51 recycle draw draw draw draw draw draw draw 6+44 draw 3+46 draw 1+47 0+40',NULL,NULL,0,0,'2026-01-15 11:57:57.265000'),
(29,'classic','e930ffaa8b331ce2a3037c5d282cf21476d637e71619609dfde532f4318972e9','51555aead1f9d7cf8f61d90a9c6a91a4bb7caf50995c6963f0d458d100b58717','KS JC QH 7S 4D 5D TD 4S 6C 9H 3H 5H 2C 4C 8H AH 9S AC 7D TS QD JS QC 9C 4H JD 5S TH 8S 3S KH 2H TC 6H 7C 5C 6S AD JH 6D 8D 2S KD 9D KC QS 7H 3C 3D 2D AS 8C',1,'winnable','23+24 draw 26+28 draw 27+29 draw draw 25+31 draw draw 18+33 draw draw draw draw 22+37 draw draw draw draw 21+41 draw draw draw draw 17+45 draw draw 19+47 13+16 draw draw draw 20+50 draw 11+51 recycle draw draw draw draw 14+35 draw draw 12+38 draw draw draw draw 7+43 draw draw 8+46 4+9 draw draw recycle draw draw draw draw draw draw 5+40 2+15 draw draw draw draw recycle draw draw 10+32 draw draw draw draw draw draw 6+48 draw recycle draw draw draw 3+36 draw draw draw draw 1+49 0',NULL,NULL,0,0,'2026-01-15 11:58:04.265000'),
(30,'one-pass','a446beb08c24fae93950867d83f09df7962e54540e16d16433674d982038c519','e939514e636657cb28abf25b5c5a14c571cb45c2742f48d8d549af87e66d9106','AC 7H 6D JH TC AH 3H 7C 8D 9D 3D JS 5C 2H KS 2D TH KD 2S 6H TS 6C 8S 4S 9C 6S 3C 4D KH 5D 7S 9S QC 7D 4C JC AD 8H TD 5S QD 2C 5H AS 4H JD QS 8C 3S 9H KC QH',1,'winnable','23+24 17 draw 28 draw 22+29 16+26 draw 25+30 11+18 draw 27+31 draw draw 21+33 draw draw 15+35 10+20 draw draw 12+37 7+19 14 draw 6+38 3+13 draw 8+39 draw draw draw draw draw 9+44 draw draw 5+46 draw draw 4+48 1+2 draw draw 50 draw 0+51',NULL,NULL,0,0,'2026-01-15 11:58:25.312000'),
(31,'classic','58ec3cee9de98c513e0e1e5ccf93d2b480a4a2981afcec955aa8e362c1f512d2','6800d417dd8be49d9986393a8dc2ce083050cfd2702484633769dd946d550cac','TH 5D 6D 8S JD 2S KH 6S 3D 4D 9C 9D 5H 8C TS TC 7D AH 9S QS 4S JC QC JS KD QD 2C JH AD AC 7C QH 4H 3H 7H 8H KS 2H 5S 8D 3C 4C 9H 6H 5C AS 7S 2D TD 3S KC 6C',1,'winnable','21+26 24 draw 25+28 draw 22+29 draw draw draw 18+32 draw 15+33 draw draw draw draw 27+37 draw draw draw draw draw 20+42 draw draw draw 19+45 13+44 draw draw 23+47 draw draw 14+49 draw draw 16+51 9+10 recycle draw draw 17+31 draw draw 12+35 draw draw draw draw draw 11+41 6 draw draw 7+46 draw 8+48 4+5 draw recycle draw 2+30 draw draw draw 3+38 draw 1+39 draw 0+40',NULL,NULL,0,1,'2026-01-15 11:59:40.519000'),
(32,'giza','901364645a3081b18dccc47032d2bfcd4cd410804cb601932032143f1cd76acf','77696955d94d9d5b52d45d26341616b212473b3008cf7d4d0b452357a6896afb','QS 6H 2S 7H QH 4D AC 8H 5C 9D 7D AH TC 5D 7C TH JD KD 6C 4H 2D 8D 9H KH 7S QD 5S 8C TD JH 8S 3C JS JC 3S AD KS 5H AS 6D 9C 2C 6S 4C 9S 3D TS KC QC 4S 3H 2H',1,'winnable','47 23 44+49 36 24+39 17 46+50 25+38 21+26 19+22 16+51 15+45 30+37 29+41 11+48 10+18 13+27 20+33 12+31 7+8 4+6 3+42 28+34 1+14 9+43 5+40 2+32 0+35',NULL,NULL,0,1,'2026-01-15 11:59:40.519000');
CREATE TABLE "games_game" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "public_id" varchar(16) NOT NULL UNIQUE, "kind" varchar(10) NOT NULL, "attempt" integer unsigned NULL CHECK ("attempt" >= 0), "pace" varchar(10) NOT NULL, "status" varchar(10) NOT NULL, "last_seq" integer unsigned NOT NULL CHECK ("last_seq" >= 0), "cleared" smallint unsigned NOT NULL CHECK ("cleared" >= 0), "cleared_ms" bigint unsigned NOT NULL CHECK ("cleared_ms" >= 0), "started_at" datetime NOT NULL, "ends_at" datetime NOT NULL, "time_ms" bigint unsigned NULL CHECK ("time_ms" >= 0), "daily_id" bigint NULL REFERENCES "games_dailydeal" ("id") DEFERRABLE INITIALLY DEFERRED, "deal_id" bigint NOT NULL REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NULL UNIQUE REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "challenge_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_game" VALUES
(1,'ypg5HljIQA28eqck','solo',NULL,'','won',66,28,98535,'2026-01-05 09:00:07','2026-01-12 09:01:45.535000',98535,NULL,1,2,NULL,NULL),
(2,'AmiqN52Q3M3rBPbF','solo',NULL,'','expired',2,0,0,'2026-01-05 09:01:52.535000','2026-01-12 09:01:56.426000',604803891,NULL,2,9,NULL,NULL),
(3,'3owkH7rcnaveLKnT','solo',NULL,'','won',59,28,101272,'2026-01-12 10:00:07.137000','2026-01-19 10:01:48.409000',104272,NULL,4,2,NULL,NULL),
(4,'WQe1UGAbSkuPCQSA','solo',NULL,'','won',28,52,39670,'2026-01-12 10:01:58.409000','2026-01-19 10:02:38.079000',39670,NULL,5,3,NULL,NULL),
(5,'QvIBwA5DOAgjaDfO','solo',NULL,'','resigned',9,7,12347,'2026-01-12 10:02:45.079000','2026-01-19 10:02:58.401000',16322,NULL,6,2,NULL,NULL),
(6,'yxbPnT3gbyUFw9wO','solo',NULL,'','resigned',9,13,15478,'2026-01-12 10:03:08.401000','2026-01-19 10:03:23.879000',18478,NULL,7,3,NULL,NULL),
(7,'AFqAju0eyrP1FODl','solo',NULL,'','resigned',9,6,14623,'2026-01-12 10:03:33.879000','2026-01-19 10:03:48.502000',17623,NULL,8,9,NULL,NULL),
(8,'vPORDzSdBf3eBXh8','solo',NULL,'','resigned',9,9,18111,'2026-01-12 10:03:58.502000','2026-01-19 10:04:16.613000',21111,NULL,9,3,NULL,NULL),
(9,'ahi0XrjNg0wVIl5R','solo',NULL,'','resigned',9,5,6223,'2026-01-12 10:04:26.613000','2026-01-19 10:04:41.033000',17420,NULL,10,9,NULL,NULL),
(10,'THq6PLGvFIdjI1qw','solo',NULL,'','resigned',9,7,14421,'2026-01-12 10:04:51.033000','2026-01-19 10:05:05.454000',17421,NULL,11,6,NULL,NULL),
(11,'4q4Ert7BHU8MNvaA','solo',NULL,'','stuck',34,13,47969,'2026-01-12 10:05:15.454000','2026-01-19 10:06:03.423000',47969,NULL,12,2,NULL,NULL),
(12,'3ijXUOHoQREBO1J7','solo',NULL,'','resigned',0,0,0,'2026-01-12 10:06:10.423000','2026-01-19 10:06:10.423000',3000,NULL,13,3,NULL,NULL),
(13,'7zXTXhIpryHElnfk','challenge',NULL,'','resigned',14,7,23392,'2026-01-12 10:06:20.423000','2026-01-19 10:06:44.772000',27349,NULL,1,9,NULL,1),
(14,'b31OxxuK8Dt2wPnE','solo',NULL,'steady','resigned',11,4,17149,'2026-01-12 10:06:54.772000','2026-01-19 10:07:11.921000',20149,NULL,14,3,NULL,NULL),
(15,'oK4QUSvbO57vrM9S','daily',1,'','resigned',1,0,0,'2026-01-13 08:00:07.137000','2026-01-13 10:00:07.137000',3620,1,15,2,NULL,NULL),
(16,'TOV2FV9SDTrwK3lh','daily',2,'','won',82,28,121906,'2026-01-13 08:00:17.757000','2026-01-13 10:00:17.757000',121906,1,15,2,NULL,NULL),
(17,'uIujau2X8bSxPq2r','daily',1,'','won',82,28,122925,'2026-01-13 08:02:26.663000','2026-01-13 10:02:26.663000',122925,1,15,3,NULL,NULL),
(18,'ne4IfqKSvQYbbnEo','daily',1,'','won',82,28,118995,'2026-01-13 08:04:36.588000','2026-01-13 10:04:36.588000',118995,1,15,9,NULL,NULL),
(19,'j1LYmiZQko1b4XF5','daily',1,'','won',82,28,7380,'2026-01-13 08:06:42.583000','2026-01-13 10:06:42.583000',7380,1,15,5,NULL,NULL),
(20,'LQV6jQJygO7reA5L','archive',1,'','resigned',8,3,12664,'2026-01-13 08:06:56.963000','2026-01-20 08:07:10.657000',16694,2,16,3,NULL,NULL),
(21,'aRL4YwHKsjEjNgNB','race',NULL,'','won',89,28,134866,'2026-01-14 18:00:17.137000','2026-01-14 18:10:17.137000',134866,NULL,17,2,2,NULL),
(22,'rSht5uAflV6c83Ou','race',NULL,'','resigned',6,1,6449,'2026-01-14 18:00:17.137000','2026-01-14 18:10:17.137000',134866,NULL,17,3,3,NULL),
(23,'d0co6UdiV639NvTW','race',NULL,'','resigned',0,0,0,'2026-01-14 18:02:35.003000','2026-01-14 18:12:35.003000',10315,NULL,18,2,4,NULL),
(24,'1epStGBzfYiG0HQf','race',NULL,'','resigned',5,2,4771,'2026-01-14 18:02:35.003000','2026-01-14 18:12:35.003000',13315,NULL,18,3,5,NULL),
(25,'nvaoI9I77KmesudC','race',NULL,'','stuck',30,11,44020,'2026-01-14 18:03:05.318000','2026-01-14 18:13:05.318000',44020,NULL,19,9,6,NULL),
(26,'59tq2f6vVH68xhQn','race',NULL,'','stuck',30,7,76054,'2026-01-14 18:03:05.318000','2026-01-14 18:13:05.318000',85217,NULL,19,2,7,NULL),
(27,'4TFSQB1u4agvkHvk','race',NULL,'','resigned',0,0,0,'2026-01-14 18:04:47.535000','2026-01-14 18:14:47.535000',3000,NULL,20,7,8,NULL),
(28,'CfZrfl9Z987RTsny','race',NULL,'','resigned',0,0,0,'2026-01-14 18:04:47.535000','2026-01-14 18:14:47.535000',6000,NULL,20,2,9,NULL),
(29,'m2M6jamKulzKBeMy','race',NULL,'','expired',0,0,0,'2026-01-14 18:05:10.535000','2026-01-14 18:15:10.535000',600000,NULL,21,6,10,NULL),
(30,'CBFgZJggLIOTJVZC','race',NULL,'','expired',0,0,0,'2026-01-14 18:05:10.535000','2026-01-14 18:15:10.535000',600000,NULL,21,9,11,NULL),
(31,'zAWSXD3r1LmnN2qD','race',NULL,'','expired',4,2,7696,'2026-01-14 18:16:27.535000','2026-01-14 18:26:27.535000',7696,NULL,22,6,12,NULL),
(32,'GzWxfeJieQ58Dz2j','race',NULL,'','expired',0,0,0,'2026-01-14 18:16:27.535000','2026-01-14 18:26:27.535000',7696,NULL,22,3,13,NULL),
(33,'SvVyOL6hFxvuRnke','solo',NULL,'','resigned',7,3,12096,'2026-01-14 18:16:56.231000','2026-01-21 18:17:08.327000',15096,NULL,24,6,NULL,NULL),
(34,'DQlXb4CXMmRNnTcL','daily',1,'','playing',5,2,4361,'2026-01-15 11:57:07.137000','2026-01-15 13:57:07.137000',NULL,3,25,3,NULL,NULL),
(35,'qhRAa8O7oMPZqOR8','solo',NULL,'','playing',5,4,7252,'2026-01-15 11:57:21.500000','2026-01-22 11:57:28.752000',NULL,NULL,26,2,NULL,NULL),
(36,'LwTjcQwdBjwC046J','solo',NULL,'','playing',5,4,7385,'2026-01-15 11:57:35.752000','2026-01-22 11:57:43.686000',NULL,NULL,27,9,NULL,NULL),
(37,'1B4YtTDogpR0XBab','archive',1,'','playing',5,2,4436,'2026-01-15 11:57:50.686000','2026-01-22 11:57:57.265000',NULL,2,16,10,NULL,NULL),
(38,'sVZh5q78StEwuHEO','race',NULL,'','playing',8,5,14605,'2026-01-15 11:58:07.265000','2026-01-15 12:08:07.265000',NULL,NULL,29,2,17,NULL),
(39,'89yPrL1QSih1HYlX','race',NULL,'','playing',3,3,18047,'2026-01-15 11:58:07.265000','2026-01-15 12:08:07.265000',NULL,NULL,29,3,18,NULL),
(40,'fvE3F7NG1hh2uZvD','race',NULL,'','stuck',31,9,58207,'2026-01-15 11:58:42.312000','2026-01-15 12:08:42.312000',58207,NULL,30,9,19,NULL),
(41,'0BD0A1yIOJkl8shw','race',NULL,'','playing',2,3,3821,'2026-01-15 11:58:42.312000','2026-01-15 12:08:42.312000',NULL,NULL,30,6,20,NULL);
CREATE TABLE "games_move" ("seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "text" varchar(8) NOT NULL, "at_ms" bigint unsigned NOT NULL CHECK ("at_ms" >= 0), "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("game_id", "seq"));
INSERT INTO "games_move" VALUES
(1,'draw',775,1),(2,'draw',2440,1),(3,'draw',4675,1),(4,'22+30',6818,1),(5,'draw',8882,1),(6,'23+31',9511,1),(7,'draw',10533,1),(8,'25+32',11274,1),
(9,'draw',12788,1),(10,'24+33',14846,1),(11,'17+26',16266,1),(12,'draw',17733,1),(13,'16+34',19567,1),(14,'draw',20844,1),(15,'draw',22959,1),(16,'draw',23888,1),
(17,'21+37',24580,1),(18,'draw',26079,1),(19,'draw',26637,1),(20,'draw',28966,1),(21,'draw',31177,1),(22,'11+41',32475,1),(23,'draw',33861,1),(24,'draw',35605,1),
(25,'19+43',37666,1),(26,'draw',39737,1),(27,'draw',40241,1),(28,'draw',42166,1),(29,'15+46',43578,1),(30,'draw',44623,1),(31,'18+47',46600,1),(32,'12+13',48742,1),
(33,'8',49710,1),(34,'draw',51420,1),(35,'draw',53855,1),(36,'27+49',54564,1),(37,'draw',56910,1),(38,'20+50',58060,1),(39,'draw',58622,1),(40,'recycle',59167,1),
(41,'draw',59719,1),(42,'draw',61549,1),(43,'draw',63157,1),(44,'draw',63675,1),(45,'draw',66098,1),(46,'draw',68402,1),(47,'draw',69682,1),(48,'7+40',71587,1),
(49,'4+10',72530,1),(50,'draw',75014,1),(51,'draw',76378,1),(52,'draw',78364,1),(53,'14+45',78923,1),(54,'9+44',80503,1),(55,'draw',81457,1),(56,'5+48',83521,1),
(57,'draw',84917,1),(58,'6+51',87340,1),(59,'3+42',88855,1),(60,'recycle',90487,1),(61,'draw',91464,1),(62,'2+28',92671,1),(63,'draw',93643,1),(64,'draw',95529,1),
(65,'1+35',96477,1),(66,'0',98535,1),(1,'draw',1441,2),(2,'draw',3891,2),(1,'26',1093,3),(2,'21+22',3490,3),(3,'15+25',4034,3),(4,'draw',5386,3),
(5,'draw',7601,3),(6,'draw',9977,3),(7,'draw',11616,3),(8,'32',14004,3),(9,'draw',15819,3),(10,'draw',16523,3),(11,'23+35',17403,3),(12,'draw',19191,3),
(13,'19+37',21173,3),(14,'draw',23434,3),(15,'draw',24541,3),(16,'draw',25288,3),(17,'27+41',27309,3),(18,'20+42',28490,3),(19,'draw',30824,3),(20,'draw',32801,3),
(21,'45',35294,3),(22,'14+46',37250,3),(23,'draw',38775,3),(24,'draw',41192,3),(25,'draw',43672,3),(26,'draw',45036,3),(27,'draw',46575,3),(28,'recycle',48774,3),
(29,'draw',51138,3),(30,'draw',53010,3),(31,'draw',53898,3),(32,'16+31',55019,3),(33,'10+24',56100,3),(34,'18+30',57803,3),(35,'13+33',60296,3),(36,'draw',62603,3),
(37,'draw',64125,3),(38,'draw',66358,3),(39,'draw',68784,3),(40,'17+40',70318,3),(41,'draw',71623,3),(42,'draw',73329,3),(43,'12+47',75576,3),(44,'8+11',76146,3),
(45,'7+9',77629,3),(46,'6+44',78626,3),(47,'4+48',80649,3),(48,'draw',82782,3),(49,'draw',84109,3),(50,'draw',85457,3),(51,'recycle',87318,3),(52,'draw',88172,3),
(53,'3+29',89423,3),(54,'draw',91046,3),(55,'5+36',93353,3),(56,'draw',95292,3),(57,'2+39',97380,3),(58,'1+43',99261,3),(59,'0',101272,3),(1,'26',1267,4),
(2,'46',1944,4),(3,'44+45',3342,4),(4,'36',5201,4),(5,'27+37',6742,4),(6,'29+51',7463,4),(7,'25+48',9557,4),(8,'23+49',10392,4),(9,'22+50',11958,4),
(10,'42+43',14178,4),(11,'19+20',15483,4),(12,'16+21',16741,4),(13,'15+24',18243,4),(14,'17+18',20243,4),(15,'13+40',20803,4),(16,'12+34',22264,4),(17,'8',22853,4),
(18,'10+11',23984,4),(19,'7+38',25924,4),(20,'6+32',28161,4),(21,'3+14',29920,4),(22,'9+30',31634,4),(23,'5+47',33318,4),(24,'4+39',34624,4),(25,'2+35',36449,4),
(26,'1+31',37297,4),(27,'0+41',38142,4),(28,'28+33',39670,4),(1,'27',964,5),(2,'22+26',1489,5),(3,'20',3567,5),(4,'23+25',4475,5),(5,'draw',6080,5),
(6,'draw',8464,5),(7,'draw',10725,5),(8,'21+31',12347,5),(9,'draw',13322,5),(1,'27',1328,6),(2,'24+25',2880,6),(3,'26+28',4084,6),(4,'20+22',6534,6),
(5,'23+29',8769,6),(6,'draw',10452,6),(7,'17+31',11675,6),(8,'draw',13115,6),(9,'21+33',15478,6),(1,'22',1051,7),(2,'24+26',2901,7),(3,'draw',4523,7),
(4,'draw',6270,7),(5,'draw',8730,7),(6,'27+36',10723,7),(7,'25+35',11234,7),(8,'draw',12519,7),(9,'19+39',14623,7),(1,'38+44',2255,8),(2,'draw',4435,8),
(3,'37+46',6890,8),(4,'47',9204,8),(5,'29+42',11625,8),(6,'40+48',13641,8),(7,'draw',15190,8),(8,'36+50',17347,8),(9,'28+43',18111,8),(1,'25',1562,9),
(2,'24+26',3654,9),(3,'draw',5303,9),(4,'27+28',6223,9),(5,'draw',7595,9),(6,'draw',10040,9),(7,'draw',10654,9),(8,'draw',12139,9),(9,'draw',14420,9),
(1,'22',1246,10),(2,'23+24',2913,10),(3,'16',4548,10),(4,'draw',5457,10),(5,'27+29',7884,10),(6,'25+30',9417,10),(7,'draw',10763,10),(8,'draw',12256,10),
(9,'26+33',14421,10),(1,'26+27',1516,11),(2,'draw',2986,11),(3,'23',3719,11),(4,'20',4267,11),(5,'draw',5405,11),(6,'draw',6696,11),(7,'22',7899,11),
(8,'16+21',9261,11),(9,'15+25',11391,11),(10,'draw',12276,11),(11,'10+31',13305,11),(12,'draw',14027,11),(13,'draw',15046,11),(14,'draw',17388,11),(15,'draw',19383,11),
(16,'24+35',20927,11),(17,'17+34',23427,11),(18,'draw',24355,11),(19,'draw',26832,11),(20,'draw',28572,11),(21,'draw',29956,11),(22,'draw',32129,11),(23,'draw',34626,11),
(24,'draw',35168,11),(25,'draw',36129,11),(26,'draw',36665,11),(27,'draw',37978,11),(28,'draw',38777,11),(29,'draw',39349,11),(30,'draw',41321,11),(31,'draw',43786,11),
(32,'draw',44614,11),(33,'draw',46026,11),(34,'18+51',47969,11),(1,'draw',1536,13),(2,'draw',3424,13),(3,'draw',4797,13),(4,'22+30',6412,13),(5,'draw',8616,13),
(6,'23+31',9567,13),(7,'draw',12067,13),(8,'25+32',14565,13),(9,'draw',16356,13),(10,'24+33',18489,13),(11,'17+26',20412,13),(12,'draw',21969,13),(13,'16+34',23392,13),
(14,'draw',24349,13),(1,'24',1572,14),(2,'draw',3400,14),(3,'22+28',3962,14),(4,'draw',5270,14),(5,'draw',7152,14),(6,'draw',8831,14),(7,'draw',10976,14),
(8,'27+32',12133,14),(9,'draw',13984,14),(10,'draw',15776,14),(11,'21+34',17149,14),(1,'draw',620,15),(1,'draw',2010,16),(2,'draw',3121,16),(3,'draw',3878,16),
(4,'draw',6360,16),(5,'draw',7294,16),(6,'draw',9587,16),(7,'26+33',10184,16),(8,'draw',11311,16),(9,'draw',11955,16),(10,'draw',14213,16),(11,'25+36',14869,16),
(12,'draw',16004,16),(13,'draw',18382,16),(14,'draw',20805,16),(15,'draw',21915,16),(16,'24+40',23938,16),(17,'draw',24762,16),(18,'23+41',26114,16),(19,'draw',27770,16),
(20,'22+42',28786,16),(21,'16+27',29553,16),(22,'draw',30070,16),(23,'draw',31718,16),(24,'draw',34017,16),(25,'draw',36258,16),(26,'21+46',36835,16),(27,'draw',38544,16),
(28,'20+47',40722,16),(29,'draw',41667,16),(30,'draw',44137,16),(31,'18+49',46481,16),(32,'draw',48148,16),(33,'draw',49591,16),(34,'recycle',50442,16),(35,'draw',52637,16),
(36,'draw',54914,16),(37,'19+29',57195,16),(38,'14+17',59689,16),(39,'draw',61786,16),(40,'draw',63727,16),(41,'draw',65502,16),(42,'draw',67044,16),(43,'draw',67620,16),
(44,'15+35',68894,16),(45,'draw',69804,16),(46,'13+37',71014,16),(47,'draw',71716,16),(48,'12+38',72637,16),(49,'8+9',74311,16),(50,'5',76191,16),(51,'draw',78527,16),
(52,'draw',79913,16),(53,'draw',81624,16),(54,'11+44',82521,16),(55,'7',84029,16),(56,'draw',84742,16),(57,'draw',87162,16),(58,'draw',89025,16),(59,'draw',90323,16),
(60,'4+51',91429,16),(61,'2+10',92961,16),(62,'recycle',94484,16),(63,'draw',95019,16),(64,'draw',96185,16),(65,'draw',97938,16),(66,'draw',100223,16),(67,'draw',101546,16),
(68,'draw',103888,16),(69,'draw',104964,16),(70,'6+43',105501,16),(71,'draw',106322,16),(72,'draw',107233,16),(73,'draw',109489,16),(74,'recycle',110660,16),(75,'draw',112821,16),
(76,'draw',114474,16),(77,'draw',116576,16),(78,'draw',117352,16),(79,'draw',118546,16),(80,'3+34',119925,16),(81,'1+32',120861,16),(82,'0',121906,16),(1,'draw',1881,17),
(2,'draw',2578,17),(3,'draw',4793,17),(4,'draw',6069,17),(5,'draw',8478,17),(6,'draw',10099,17),(7,'26+33',11303,17),(8,'draw',13675,17),(9,'draw',15982,17),
(10,'draw',18197,17),(11,'25+36',20104,17),(12,'draw',21698,17),(13,'draw',23190,17),(14,'draw',25262,17),(15,'draw',26852,17),(16,'24+40',27832,17),(17,'draw',28465,17),
(18,'23+41',30450,17),(19,'draw',31032,17),(20,'22+42',31705,17),(21,'16+27',32477,17),(22,'draw',33324,17),(23,'draw',34165,17),(24,'draw',36530,17),(25,'draw',38132,17),
(26,'21+46',39068,17),(27,'draw',40116,17),(28,'20+47',42170,17),(29,'draw',43350,17),(30,'draw',45079,17),(31,'18+49',46615,17),(32,'draw',48837,17),(33,'draw',49859,17),
(34,'recycle',51112,17),(35,'draw',52305,17),(36,'draw',53501,17),(37,'19+29',54234,17),(38,'14+17',55330,17),(39,'draw',56311,17),(40,'draw',58587,17),(41,'draw',61020,17),
(42,'draw',62756,17),(43,'draw',64852,17),(44,'15+35',67306,17),(45,'draw',69270,17),(46,'13+37',71587,17),(47,'draw',73088,17),(48,'12+38',73865,17),(49,'8+9',75552,17),
(50,'5',77180,17),(51,'draw',79257,17),(52,'draw',79970,17),(53,'draw',81126,17),(54,'11+44',81706,17),(55,'7',83038,17),(56,'draw',83687,17),(57,'draw',84965,17),
(58,'draw',87238,17),(59,'draw',89352,17),(60,'4+51',90153,17),(61,'2+10',92349,17),(62,'recycle',93105,17),(63,'draw',94303,17),(64,'draw',95037,17),(65,'draw',96796,17),
(66,'draw',98499,17),(67,'draw',100600,17),(68,'draw',102996,17),(69,'draw',104270,17),(70,'6+43',104926,17),(71,'draw',106594,17),(72,'draw',108220,17),(73,'draw',109178,17),
(74,'recycle',110837,17),(75,'draw',111504,17),(76,'draw',113954,17),(77,'draw',115000,17),(78,'draw',116247,17),(79,'draw',118571,17),(80,'3+34',119676,17),(81,'1+32',121331,17),
(82,'0',122925,17),(1,'draw',2394,18),(2,'draw',3128,18),(3,'draw',4565,18),(4,'draw',6901,18),(5,'draw',7968,18),(6,'draw',8688,18),(7,'26+33',10799,18),
(8,'draw',11392,18),(9,'draw',13587,18),(10,'draw',14692,18),(11,'25+36',15217,18),(12,'draw',16973,18),(13,'draw',18846,18),(14,'draw',19375,18),(15,'draw',20062,18),
(16,'24+40',21408,18),(17,'draw',22143,18),(18,'23+41',24334,18),(19,'draw',26646,18),(20,'22+42',28763,18),(21,'16+27',29344,18),(22,'draw',30228,18),(23,'draw',31218,18),
(24,'draw',33326,18),(25,'draw',35027,18),(26,'21+46',36389,18),(27,'draw',37220,18),(28,'20+47',37956,18),(29,'draw',39379,18),(30,'draw',40221,18),(31,'18+49',42115,18),
(32,'draw',43109,18),(33,'draw',43934,18),(34,'recycle',45957,18),(35,'draw',48187,18),(36,'draw',48897,18),(37,'19+29',50288,18),(38,'14+17',52653,18),(39,'draw',55128,18),
(40,'draw',56402,18),(41,'draw',58553,18),(42,'draw',61040,18),(43,'draw',62651,18),(44,'15+35',65013,18),(45,'draw',67188,18),(46,'13+37',68290,18),(47,'draw',69916,18),
(48,'12+38',70934,18),(49,'8+9',72891,18),(50,'5',74367,18),(51,'draw',75511,18),(52,'draw',76216,18),(53,'draw',77141,18),(54,'11+44',78976,18),(55,'7',80126,18),
(56,'draw',80707,18),(57,'draw',81262,18),(58,'draw',81783,18),(59,'draw',83894,18),(60,'4+51',86289,18),(61,'2+10',87394,18),(62,'recycle',89381,18),(63,'draw',91102,18),
(64,'draw',92257,18),(65,'draw',93678,18),(66,'draw',94979,18),(67,'draw',96120,18),(68,'draw',97436,18),(69,'draw',98064,18),(70,'6+43',98695,18),(71,'draw',101065,18),
(72,'draw',102214,18),(73,'draw',104700,18),(74,'recycle',106431,18),(75,'draw',108917,18),(76,'draw',110350,18),(77,'draw',111078,18),(78,'draw',112090,18),(79,'draw',113030,18),
(80,'3+34',115137,18),(81,'1+32',116902,18),(82,'0',118995,18),(1,'draw',90,19),(2,'draw',180,19),(3,'draw',270,19),(4,'draw',360,19),(5,'draw',450,19),
(6,'draw',540,19),(7,'26+33',630,19),(8,'draw',720,19),(9,'draw',810,19),(10,'draw',900,19),(11,'25+36',990,19),(12,'draw',1080,19),(13,'draw',1170,19),
(14,'draw',1260,19),(15,'draw',1350,19),(16,'24+40',1440,19),(17,'draw',1530,19),(18,'23+41',1620,19),(19,'draw',1710,19),(20,'22+42',1800,19),(21,'16+27',1890,19),
(22,'draw',1980,19),(23,'draw',2070,19),(24,'draw',2160,19),(25,'draw',2250,19),(26,'21+46',2340,19),(27,'draw',2430,19),(28,'20+47',2520,19),(29,'draw',2610,19),
(30,'draw',2700,19),(31,'18+49',2790,19),(32,'draw',2880,19),(33,'draw',2970,19),(34,'recycle',3060,19),(35,'draw',3150,19),(36,'draw',3240,19),(37,'19+29',3330,19),
(38,'14+17',3420,19),(39,'draw',3510,19),(40,'draw',3600,19),(41,'draw',3690,19),(42,'draw',3780,19),(43,'draw',3870,19),(44,'15+35',3960,19),(45,'draw',4050,19),
(46,'13+37',4140,19),(47,'draw',4230,19),(48,'12+38',4320,19),(49,'8+9',4410,19),(50,'5',4500,19),(51,'draw',4590,19),(52,'draw',4680,19),(53,'draw',4770,19),
(54,'11+44',4860,19),(55,'7',4950,19),(56,'draw',5040,19),(57,'draw',5130,19),(58,'draw',5220,19),(59,'draw',5310,19),(60,'4+51',5400,19),(61,'2+10',5490,19),
(62,'recycle',5580,19),(63,'draw',5670,19),(64,'draw',5760,19),(65,'draw',5850,19),(66,'draw',5940,19),(67,'draw',6030,19),(68,'draw',6120,19),(69,'draw',6210,19),
(70,'6+43',6300,19),(71,'draw',6390,19),(72,'draw',6480,19),(73,'draw',6570,19),(74,'recycle',6660,19),(75,'draw',6750,19),(76,'draw',6840,19),(77,'draw',6930,19),
(78,'draw',7020,19),(79,'draw',7110,19),(80,'3+34',7200,19),(81,'1+32',7290,19),(82,'0',7380,19),(1,'24',2325,20),(2,'draw',3936,20),(3,'25+28',6212,20),
(4,'draw',8121,20),(5,'draw',9581,20),(6,'draw',11436,20),(7,'27+31',12664,20),(8,'draw',13694,20),(1,'draw',875,22),(2,'draw',2484,22),(3,'draw',3409,22),
(4,'draw',4538,22),(5,'draw',5445,22),(6,'21+32',6449,22),(1,'draw',7687,21),(2,'draw',8353,21),(3,'draw',10532,21),(4,'draw',11607,21),(5,'draw',12290,21),
(6,'21+32',14332,21),(7,'draw',15749,21),(8,'draw',16434,21),(9,'22+34',18269,21),(10,'draw',19945,21),(11,'26+35',21762,21),(12,'draw',22956,21),(13,'draw',25382,21),
(14,'27+37',26347,21),(15,'draw',27646,21),(16,'draw',30125,21),(17,'25+39',31253,21),(18,'draw',31837,21),(19,'draw',33007,21),(20,'draw',33889,21),(21,'draw',35037,21),
(22,'draw',37160,21),(23,'draw',39394,21),(24,'draw',41079,21),(25,'draw',43408,21),(26,'draw',45794,21),(27,'20+48',46914,21),(28,'draw',47917,21),(29,'24+49',49101,21),
(30,'18+23',49807,21),(31,'17',51421,21),(32,'draw',53173,21),(33,'draw',54858,21),(34,'recycle',57011,21),(35,'draw',58731,21),(36,'12+28',59419,21),(37,'draw',60420,21),
(38,'draw',61370,21),(39,'draw',61911,21),(40,'draw',64066,21),(41,'draw',65065,21),(42,'draw',66387,21),(43,'draw',67035,21),(44,'draw',68083,21),(45,'16+41',69711,21),
(46,'11+15',71987,21),(47,'10+19',72632,21),(48,'draw',74625,21),(49,'draw',75278,21),(50,'draw',75822,21),(51,'draw',77623,21),(52,'draw',78143,21),(53,'draw',79238,21),
(54,'13+47',81275,21),(55,'draw',83397,21),(56,'draw',84632,21),(57,'7+51',86142,21),(58,'recycle',87602,21),(59,'draw',89868,21),(60,'draw',92127,21),(61,'draw',92942,21),
(62,'draw',93648,21),(63,'draw',95174,21),(64,'draw',97266,21),(65,'draw',99394,21),(66,'8+40',100565,21),(67,'4+14',101222,21),(68,'draw',102764,21),(69,'draw',105208,21),
(70,'9+43',107070,21),(71,'draw',107924,21),(72,'draw',108791,21),(73,'draw',110880,21),(74,'5+46',111686,21),(75,'2+6',112475,21),(76,'draw',114657,21),(77,'recycle',116929,21),
(78,'draw',118083,21),(79,'3+29',119208,21),(80,'draw',119926,21),(81,'draw',121878,21),(82,'draw',123431,21),(83,'draw',125640,21),(84,'draw',128022,21),(85,'1+38',129754,21),
(86,'draw',130855,21),(87,'draw',131613,21),(88,'draw',133943,21),(89,'0+45',134866,21),(1,'25',790,24),(2,'draw',2407,24),(3,'23+28',4771,24),(4,'draw',6750,24),
(5,'draw',7315,24),(1,'draw',1030,25),(2,'26+28',3227,25),(3,'draw',4294,25),(4,'25+29',5608,25),(5,'draw',7263,25),(6,'draw',8584,25),(7,'31',9436,25),
(8,'draw',11190,25),(9,'draw',11872,25),(10,'23+33',12850,25),(11,'draw',14345,25),(12,'draw',14860,25),(13,'draw',15723,25),(14,'draw',17305,25),(15,'draw',18454,25),
(16,'22+38',19979,25),(17,'27+37',22307,25),(18,'24+36',24135,25),(19,'18+21',26520,25),(20,'19+35',27917,25),(21,'draw',30321,25),(22,'draw',32226,25),(23,'draw',34034,25),
(24,'15+41',36031,25),(25,'draw',36993,25),(26,'draw',37981,25),(27,'draw',39121,25),(28,'draw',40634,25),(29,'draw',42540,25),(30,'17+46',44020,25),(1,'draw',45028,26),
(2,'draw',46303,26),(3,'25+29',48338,26),(4,'26+28',49983,26),(5,'draw',50491,26),(6,'draw',52956,26),(7,'draw',53844,26),(8,'32',55426,26),(9,'draw',56824,26),
(10,'draw',58509,26),(11,'draw',59052,26),(12,'19+35',59615,26),(13,'draw',61400,26),(14,'draw',63892,26),(15,'23+37',65632,26),(16,'draw',66628,26),(17,'draw',68838,26),
(18,'draw',69871,26),(19,'draw',70794,26),(20,'draw',71648,26),(21,'draw',72731,26),(22,'24+43',73534,26),(23,'draw',75144,26),(24,'18+21',76054,26),(25,'draw',77113,26),
(26,'draw',78250,26),(27,'draw',79949,26),(28,'draw',82000,26),(29,'draw',83013,26),(30,'draw',85217,26),(1,'draw',1899,31),(2,'24+28',3313,31),(3,'draw',5433,31),
(4,'22+29',7696,31),(1,'25',2156,33),(2,'draw',4407,33),(3,'draw',6900,33),(4,'draw',7744,33),(5,'24+30',9360,33),(6,'draw',10591,33),(7,'22+31',12096,33),
(1,'23',1360,34),(2,'draw',3612,34),(3,'25+28',4361,34),(4,'draw',6436,34),(5,'draw',7363,34),(1,'22+24',1668,35),(2,'25+28',3968,35),(3,'draw',5252,35),
(4,'draw',6171,35),(5,'23+31',7252,35),(1,'21+25',2160,36),(2,'26',2881,36),(3,'draw',5232,36),(4,'22+28',7385,36),(5,'draw',7934,36),(1,'24',741,37),
(2,'draw',2406,37),(3,'25+28',4436,37),(4,'draw',4963,37),(5,'draw',6579,37),(1,'23+24',1107,38),(2,'draw',3583,38),(3,'26+28',5463,38),(4,'draw',7521,38),
(5,'27+29',9504,38),(6,'draw',11997,38),(7,'draw',13826,38),(8,'25+31',14605,38),(1,'23+24',15258,39),(2,'draw',16782,39),(3,'26+28',18047,39),(1,'23+24',1672,41),
(2,'17',3821,41),(1,'24+27',6308,40),(2,'draw',7637,40),(3,'draw',8825,40),(4,'draw',11088,40),(5,'21+30',12861,40),(6,'22+29',14557,40),(7,'draw',17052,40),
(8,'draw',19054,40),(9,'draw',20986,40),(10,'draw',23324,40),(11,'draw',25805,40),(12,'draw',27838,40),(13,'draw',28476,40),(14,'draw',29985,40),(15,'draw',32012,40),
(16,'draw',33019,40),(17,'draw',34830,40),(18,'draw',37310,40),(19,'draw',39138,40),(20,'draw',40233,40),(21,'draw',42022,40),(22,'draw',42564,40),(23,'draw',43897,40),
(24,'draw',45874,40),(25,'draw',47662,40),(26,'23+49',48481,40),(27,'16+48',50278,40),(28,'17',52373,40),(29,'draw',54792,40),(30,'draw',56105,40),(31,'11+15',58207,40);
CREATE TABLE "games_presence" ("name" varchar(32) NOT NULL PRIMARY KEY, "process" varchar(32) NOT NULL, "address" varchar(16) NOT NULL, "user_id" bigint NULL, "race_id" bigint NULL);
CREATE TABLE "games_process" ("name" varchar(32) NOT NULL PRIMARY KEY, "lease_until" datetime NOT NULL);
CREATE TABLE "games_race" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(16) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "lobby_until" datetime NOT NULL, "starts_at" datetime NULL, "ends_at" datetime NULL, "closed" varchar(10) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "reason" varchar(16) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "challenge_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "deal_id" bigint NOT NULL REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED, "rematch_id" bigint NULL UNIQUE REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_race" VALUES
(1,'82R5MX5K','2026-01-05 09:02:03.426000','2026-01-05 10:02:03.426000',NULL,NULL,'cancelled',NULL,'expired',1,NULL,3,NULL),
(2,'FNKF5RRG','2026-01-14 18:00:07.137000','2026-01-14 19:00:14.137000','2026-01-14 18:00:17.137000','2026-01-14 18:10:17.137000','finished',0,'cleared',8,NULL,17,3),
(3,'QH654RRP','2026-01-14 18:02:32.003000','2026-01-14 19:02:32.003000','2026-01-14 18:02:35.003000','2026-01-14 18:12:35.003000','finished',1,'resigned',5,NULL,18,11),
(4,'JXNS9X3B','2026-01-14 18:02:55.318000','2026-01-14 19:03:02.318000','2026-01-14 18:03:05.318000','2026-01-14 18:13:05.318000','finished',0,'more_cards',5,NULL,19,NULL),
(5,'VTRSPM2N','2026-01-14 18:04:37.535000','2026-01-14 19:04:44.535000','2026-01-14 18:04:47.535000','2026-01-14 18:14:47.535000','finished',1,'resigned',5,NULL,20,NULL),
(6,'3D9P9WQ4','2026-01-14 18:05:00.535000','2026-01-14 19:05:07.535000','2026-01-14 18:05:10.535000','2026-01-14 18:15:10.535000','finished',NULL,'draw',5,NULL,21,NULL),
(7,'VRNFF5T7','2026-01-14 18:16:17.535000','2026-01-14 19:16:24.535000','2026-01-14 18:16:27.535000','2026-01-14 18:26:27.535000','cancelled',NULL,'moderator',4,NULL,22,NULL),
(8,'FQ3JVBG4','2026-01-14 18:16:42.231000','2026-01-14 19:16:42.231000',NULL,NULL,'cancelled',NULL,'host_left',1,NULL,23,NULL),
(9,'2V9B8XX5','2026-01-14 18:16:49.231000','2026-01-14 19:16:49.231000',NULL,NULL,'cancelled',NULL,'challenge',1,33,24,NULL),
(10,'5H33X5PG','2026-01-15 11:58:04.265000','2026-01-15 12:58:04.265000',NULL,NULL,'',NULL,'',0,NULL,28,NULL),
(11,'XVTFM5HC','2026-01-15 11:58:04.265000','2026-01-15 12:58:04.265000','2026-01-15 11:58:07.265000','2026-01-15 12:08:07.265000','',NULL,'',0,NULL,29,NULL),
(12,'Z9C7N4PD','2026-01-15 11:58:32.312000','2026-01-15 12:58:39.312000','2026-01-15 11:58:42.312000','2026-01-15 12:08:42.312000','',NULL,'',4,NULL,30,NULL);
CREATE TABLE "games_report" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "topic" varchar(10) NOT NULL, "details" text NOT NULL, "created_at" datetime NOT NULL, "status" varchar(10) NOT NULL, "game_id" bigint NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" bigint NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED, "reporter_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_report" VALUES
(1,'flag','Pace: 82 moves in 7.4 s, which is 0.09 s a move, with the first look at the cards counted.','2026-01-13 08:06:49.963000','open',19,5,NULL,NULL),
(2,'cheating','It''s too quick; <b>look</b>','2026-01-13 08:07:13.657000','resolved',19,5,NULL,3),
(3,'name','','2026-01-13 08:07:13.657000','open',NULL,6,NULL,9);
CREATE TABLE "games_result" ("game_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "rules" varchar(60) NOT NULL, "kind" varchar(10) NOT NULL, "outcome" varchar(10) NOT NULL, "score" smallint NOT NULL, "cleared" smallint unsigned NOT NULL CHECK ("cleared" >= 0), "moves" integer unsigned NOT NULL CHECK ("moves" >= 0), "time_ms" bigint unsigned NOT NULL CHECK ("time_ms" >= 0), "ended_at" datetime NOT NULL, "date" date NULL, "attempt" integer unsigned NULL CHECK ("attempt" >= 0), "race_outcome" varchar(10) NOT NULL, "voided_at" datetime NULL, "void_reason" varchar(500) NOT NULL, "opponent_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "voided_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_result" VALUES
(1,'classic','solo','won',480,28,66,98535,'2026-01-05 09:01:45.535000',NULL,NULL,'',NULL,'',NULL,2,NULL),
(2,'relaxed','solo','expired',0,0,2,604803891,'2026-01-12 09:01:56.426000',NULL,NULL,'',NULL,'',NULL,9,NULL),
(3,'par','solo','won',14,28,59,104272,'2026-01-12 10:01:51.409000',NULL,NULL,'',NULL,'',NULL,2,NULL),
(4,'giza','solo','won',520,52,28,39670,'2026-01-12 10:02:38.079000',NULL,NULL,'',NULL,'',NULL,3,NULL),
(5,'microsoft','solo','resigned',80,7,9,16322,'2026-01-12 10:03:01.401000',NULL,NULL,'',NULL,'',NULL,2,NULL),
(6,'traditional','solo','resigned',130,13,9,18478,'2026-01-12 10:03:26.879000',NULL,NULL,'',NULL,'',NULL,3,NULL),
(7,'tuts-tomb','solo','resigned',90,6,9,17623,'2026-01-12 10:03:51.502000',NULL,NULL,'',NULL,'',NULL,9,NULL),
(8,'double','solo','resigned',130,9,9,21111,'2026-01-12 10:04:19.613000',NULL,NULL,'',NULL,'',NULL,3,NULL),
(9,'classic,passes=3,overlap,clear-all','solo','resigned',50,5,9,17420,'2026-01-12 10:04:44.033000',NULL,NULL,'',NULL,'',NULL,9,NULL),
(10,'classic,passes=2,open-stock','solo','resigned',100,7,9,17421,'2026-01-12 10:05:08.454000',NULL,NULL,'',NULL,'',NULL,6,NULL),
(11,'one-pass','solo','stuck',170,13,34,47969,'2026-01-12 10:06:03.423000',NULL,NULL,'',NULL,'',NULL,2,NULL),
(12,'classic','solo','resigned',0,0,0,3000,'2026-01-12 10:06:13.423000',NULL,NULL,'',NULL,'',NULL,3,NULL),
(13,'classic','challenge','resigned',120,7,14,27349,'2026-01-12 10:06:47.772000',NULL,NULL,'',NULL,'',NULL,9,NULL),
(14,'classic','solo','resigned',70,4,11,20149,'2026-01-12 10:07:14.921000',NULL,NULL,'',NULL,'',NULL,3,NULL),
(15,'classic','daily','resigned',0,0,1,3620,'2026-01-13 08:00:10.757000','2026-01-13',1,'',NULL,'',NULL,2,NULL),
(16,'classic','daily','won',450,28,82,121906,'2026-01-13 08:02:19.663000','2026-01-13',2,'',NULL,'',NULL,2,NULL),
(17,'classic','daily','won',450,28,82,122925,'2026-01-13 08:04:29.588000','2026-01-13',1,'',NULL,'',NULL,3,NULL),
(18,'classic','daily','won',450,28,82,118995,'2026-01-13 08:06:35.583000','2026-01-13',1,'',NULL,'',NULL,9,NULL),
(19,'classic','daily','won',450,28,82,7380,'2026-01-13 08:06:49.963000','2026-01-13',1,'','2026-01-13 08:07:13.657000','Played by a program',NULL,5,4),
(20,'classic','archive','resigned',50,3,8,16694,'2026-01-13 08:07:13.657000','2026-01-06',1,'',NULL,'',NULL,3,NULL),
(21,'classic','race','won',450,28,89,134866,'2026-01-14 18:02:32.003000',NULL,NULL,'won',NULL,'',3,2,NULL),
(22,'classic','race','resigned',20,1,6,134866,'2026-01-14 18:02:32.003000',NULL,NULL,'lost',NULL,'',2,3,NULL),
(23,'classic','race','resigned',0,0,0,10315,'2026-01-14 18:02:45.318000',NULL,NULL,'lost',NULL,'',3,2,NULL),
(24,'classic','race','resigned',30,2,5,13315,'2026-01-14 18:02:48.318000',NULL,NULL,'won',NULL,'',2,3,NULL),
(25,'one-pass','race','stuck',210,11,30,44020,'2026-01-14 18:03:49.338000',NULL,NULL,'won',NULL,'',2,9,NULL),
(26,'one-pass','race','stuck',130,7,30,85217,'2026-01-14 18:04:30.535000',NULL,NULL,'lost',NULL,'',9,2,NULL),
(27,'classic','race','resigned',0,0,0,3000,'2026-01-14 18:04:50.535000',NULL,NULL,'lost',NULL,'',2,7,NULL),
(28,'classic','race','resigned',0,0,0,6000,'2026-01-14 18:04:53.535000',NULL,NULL,'won',NULL,'',7,2,NULL),
(29,'classic','race','expired',0,0,0,600000,'2026-01-14 18:15:10.535000',NULL,NULL,'drawn',NULL,'',9,6,NULL),
(30,'classic','race','expired',0,0,0,600000,'2026-01-14 18:15:10.535000',NULL,NULL,'drawn',NULL,'',6,9,NULL),
(31,'classic','race','expired',40,2,4,7696,'2026-01-14 18:16:35.231000',NULL,NULL,'cancelled',NULL,'',NULL,6,NULL),
(32,'classic','race','expired',0,0,0,7696,'2026-01-14 18:16:35.231000',NULL,NULL,'cancelled',NULL,'',NULL,3,NULL),
(33,'classic','solo','resigned',50,3,7,15096,'2026-01-14 18:17:11.327000',NULL,NULL,'',NULL,'',NULL,6,NULL),
(40,'one-pass','race','stuck',130,9,31,58207,'2026-01-15 11:59:40.519000',NULL,NULL,'',NULL,'',6,9,NULL);
CREATE TABLE "games_review" ("game_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "ready" bool NOT NULL, "queued_until" datetime NOT NULL, "held_until" datetime NOT NULL, "winnable_until" integer unsigned NULL CHECK ("winnable_until" >= 0), "lost_by" integer unsigned NULL CHECK ("lost_by" >= 0), "line" text NOT NULL);
INSERT INTO "games_review" VALUES
(11,1,'2026-01-14 18:17:16.327000','2026-01-14 18:17:11.327000',16,17,'17+18 draw 36 draw draw draw 12+39 draw draw draw 19+42 13+14 9+11 6+8 5+7 3+4 draw 1+43 draw draw 2+45 draw 0+46'),
(1,1,'2026-01-14 18:17:16.327000','2026-01-14 18:17:11.327000',66,NULL,'');
CREATE TABLE "games_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "ready" bool NOT NULL, "wants_rematch" bool NOT NULL, "earlier_wins" integer unsigned NOT NULL CHECK ("earlier_wins" >= 0), "race_id" bigint NOT NULL REFERENCES "games_race" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_player_a_seat" UNIQUE ("race_id", "number"), CONSTRAINT "one_seat_a_player" UNIQUE ("race_id", "user_id"), CONSTRAINT "two_seats" CHECK ("number" <= 1));
INSERT INTO "games_seat" VALUES
(1,0,0,0,0,1,9),
(2,0,1,1,0,2,2),
(3,1,1,1,0,2,3),
(4,0,1,1,1,3,2),
(5,1,1,1,0,3,3),
(6,0,1,0,0,4,9),
(7,1,1,0,0,4,2),
(8,0,1,0,0,5,7),
(9,1,1,0,0,5,2),
(10,0,1,0,0,6,6),
(11,1,1,0,0,6,9),
(12,0,1,0,0,7,6),
(13,1,1,0,0,7,3),
(14,0,0,0,0,8,3),
(15,0,0,0,0,9,6),
(16,0,0,0,0,10,10),
(17,0,1,0,1,11,2),
(18,1,1,0,1,11,3),
(19,0,1,0,0,12,9),
(20,1,1,0,0,12,6);
CREATE TABLE "leaderboard_rivalry" ("races_won" integer unsigned NOT NULL CHECK ("races_won" >= 0), "races_lost" integer unsigned NOT NULL CHECK ("races_lost" >= 0), "races_drawn" integer unsigned NOT NULL CHECK ("races_drawn" >= 0), "ranked_on" date NULL, "ranked_wins" smallint unsigned NOT NULL CHECK ("ranked_wins" >= 0), "opponent_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("user_id", "opponent_id"));
INSERT INTO "leaderboard_rivalry" VALUES
(1,1,0,'2026-01-14',1,3,2),
(1,1,0,NULL,0,2,3),
(1,0,0,NULL,0,2,9),
(0,1,0,NULL,0,9,2),
(1,0,0,NULL,0,7,2),
(0,0,1,NULL,0,9,6),
(0,0,1,NULL,0,6,9);
CREATE TABLE "leaderboard_standing" ("board" varchar(32) NOT NULL, "listed" bool NOT NULL, "order" varchar(80) NOT NULL, "wins" integer unsigned NOT NULL CHECK ("wins" >= 0), "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "time_ms" bigint unsigned NOT NULL CHECK ("time_ms" >= 0), "moves" integer unsigned NOT NULL CHECK ("moves" >= 0), "streak" integer unsigned NOT NULL CHECK ("streak" >= 0), "reached_at" datetime NOT NULL, "game" varchar(16) NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("user_id", "board"));
INSERT INTO "leaderboard_standing" VALUES
('fastest:classic',1,'00000985350000000066000000017676037055350000000002',0,0,98535,66,0,'2026-01-05 09:01:45.535000','ypg5HljIQA28eqck',2),
('fastest:par',1,'00001042720000000059000000017682121114090000000002',0,0,104272,59,0,'2026-01-12 10:01:51.409000','3owkH7rcnaveLKnT',2),
('day:2026-01-13',1,'000000000200001219060000000082000000017682913396630000000002',1,2,121906,82,1,'2026-01-13 08:02:19.663000','TOV2FV9SDTrwK3lh',2),
('week:2026-01-12',1,'999999999800000000020000121906000000017682913396630000000002',1,2,121906,82,0,'2026-01-13 08:02:19.663000','',2),
('month:2026-01',1,'999999999800000000020000121906000000017682913396630000000002',1,2,121906,82,0,'2026-01-13 08:02:19.663000','',2),
('streaks',1,'9999999998000000017682913396630000000002',0,0,0,0,1,'2026-01-13 08:02:19.663000','',2),
('day:2026-01-13',0,'000000000100001189950000000082000000017682915955830000000009',1,1,118995,82,1,'2026-01-13 08:06:35.583000','ne4IfqKSvQYbbnEo',9),
('week:2026-01-12',0,'999999999800000000010000118995000000017682915955830000000009',1,1,118995,82,0,'2026-01-13 08:06:35.583000','',9),
('month:2026-01',0,'999999999800000000010000118995000000017682915955830000000009',1,1,118995,82,0,'2026-01-13 08:06:35.583000','',9),
('streaks',0,'9999999998000000017682915955830000000009',0,0,0,0,1,'2026-01-13 08:06:35.583000','',9),
('fastest:giza',1,'00000396700000000028000000017682121580790000000003',0,0,39670,28,0,'2026-01-12 10:02:38.079000','WQe1UGAbSkuPCQSA',3),
('day:2026-01-13',1,'000000000100001229250000000082000000017682914695880000000003',1,1,122925,82,1,'2026-01-13 08:04:29.588000','uIujau2X8bSxPq2r',3),
('week:2026-01-12',1,'999999999800000000010000122925000000017682914695880000000003',1,1,122925,82,0,'2026-01-13 08:04:29.588000','',3),
('month:2026-01',1,'999999999800000000010000122925000000017682914695880000000003',1,1,122925,82,0,'2026-01-13 08:04:29.588000','',3),
('streaks',1,'9999999998000000017682914695880000000003',0,0,0,0,1,'2026-01-13 08:04:29.588000','',3),
('races',1,'9999999998000000017684137520030000000002',1,0,0,0,0,'2026-01-14 18:02:32.003000','',2);
CREATE TABLE "leaderboard_tally" ("rules" varchar(60) NOT NULL, "played" integer unsigned NOT NULL CHECK ("played" >= 0), "won" integer unsigned NOT NULL CHECK ("won" >= 0), "unwinnable" integer unsigned NOT NULL CHECK ("unwinnable" >= 0), "streak" integer unsigned NOT NULL CHECK ("streak" >= 0), "best_streak" integer unsigned NOT NULL CHECK ("best_streak" >= 0), "best_ms" bigint unsigned NULL CHECK ("best_ms" >= 0), "races_won" integer unsigned NOT NULL CHECK ("races_won" >= 0), "races_lost" integer unsigned NOT NULL CHECK ("races_lost" >= 0), "races_drawn" integer unsigned NOT NULL CHECK ("races_drawn" >= 0), "last_ended_at" datetime NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("user_id", "rules"));
INSERT INTO "leaderboard_tally" VALUES
('classic',6,3,0,0,2,98535,2,1,0,'2026-01-14 18:04:53.535000',2),
('relaxed',1,0,0,0,0,NULL,0,0,0,'2026-01-12 09:01:56.426000',9),
('par',1,1,0,1,1,104272,0,0,0,'2026-01-12 10:01:51.409000',2),
('microsoft',1,0,0,0,0,NULL,0,0,0,'2026-01-12 10:03:01.401000',2),
('tuts-tomb',1,0,0,0,0,NULL,0,0,0,'2026-01-12 10:03:51.502000',9),
('classic,passes=3,overlap,clear-all',1,0,0,0,0,NULL,0,0,0,'2026-01-12 10:04:44.033000',9),
('classic,passes=2,open-stock',1,0,0,0,0,NULL,0,0,0,'2026-01-12 10:05:08.454000',6),
('one-pass',2,0,0,0,0,NULL,0,1,0,'2026-01-14 18:04:30.535000',2),
('classic',3,1,0,0,1,118995,0,0,1,'2026-01-14 18:15:10.535000',9),
('giza',1,1,0,1,1,39670,0,0,0,'2026-01-12 10:02:38.079000',3),
('traditional',1,0,0,0,0,NULL,0,0,0,'2026-01-12 10:03:26.879000',3),
('double',1,0,0,0,0,NULL,0,0,0,'2026-01-12 10:04:19.613000',3),
('classic',5,1,0,0,1,122925,1,1,0,'2026-01-14 18:02:48.318000',3),
('one-pass',2,0,0,0,0,NULL,1,0,0,'2026-01-15 11:59:40.519000',9),
('classic',2,0,0,0,0,NULL,0,0,1,'2026-01-14 18:17:11.327000',6);
DELETE FROM sqlite_sequence;
INSERT INTO "sqlite_sequence" VALUES
('django_migrations',31),
('django_content_type',23),
('auth_permission',98),
('auth_group',1),
('account_emailaddress',1),
('django_admin_log',12),
('games_game',41),
('games_seat',20),
('auth_group_permissions',13),
('games_deal',32),
('accounts_user',10),
('accounts_user_groups',1),
('games_race',12),
('games_dailydeal',3),
('games_report',3),
('accounts_ban',2);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "accounts_user_removed_name_key_4a6d44d6" ON "accounts_user" ("removed_name_key");
CREATE UNIQUE INDEX "accounts_user_groups_user_id_group_id_59c0b32f_uniq" ON "accounts_user_groups" ("user_id", "group_id");
CREATE INDEX "accounts_user_groups_user_id_52b62117" ON "accounts_user_groups" ("user_id");
CREATE INDEX "accounts_user_groups_group_id_bd11a704" ON "accounts_user_groups" ("group_id");
CREATE UNIQUE INDEX "accounts_user_user_permissions_user_id_permission_id_2ab516c2_uniq" ON "accounts_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "accounts_user_user_permissions_user_id_e4f0a161" ON "accounts_user_user_permissions" ("user_id");
CREATE INDEX "accounts_user_user_permissions_permission_id_113bb443" ON "accounts_user_user_permissions" ("permission_id");
CREATE INDEX "accounts_ban_issued_by_id_86c3f28d" ON "accounts_ban" ("issued_by_id");
CREATE INDEX "accounts_ban_lifted_by_id_0d18cc4f" ON "accounts_ban" ("lifted_by_id");
CREATE INDEX "accounts_ban_user_id_09a8d5dd" ON "accounts_ban" ("user_id");
CREATE INDEX "account_emailconfirmation_email_address_id_5b7f8c58" ON "account_emailconfirmation" ("email_address_id");
CREATE UNIQUE INDEX "account_emailaddress_user_id_email_987c8728_uniq" ON "account_emailaddress" ("user_id", "email");
CREATE UNIQUE INDEX "unique_verified_email" ON "account_emailaddress" ("email") WHERE "verified";
CREATE INDEX "account_emailaddress_user_id_2c513194" ON "account_emailaddress" ("user_id");
CREATE INDEX "account_emailaddress_email_03be32b2" ON "account_emailaddress" ("email");
CREATE UNIQUE INDEX "unique_primary_email" ON "account_emailaddress" ("user_id", "primary") WHERE "primary";
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "stock" ON "games_deal" ("rules", "id") WHERE "in_stock";
CREATE INDEX "deals_to_solve" ON "games_deal" ("verdict", "id") WHERE (NOT "in_stock" AND NOT "searched");
CREATE INDEX "games_race_challenge_id_937d81d7" ON "games_race" ("challenge_id");
CREATE INDEX "games_race_deal_id_33c826a2" ON "games_race" ("deal_id");
CREATE INDEX "games_presence_process_1d2fae4c" ON "games_presence" ("process");
CREATE INDEX "games_presence_address_21bb77d8" ON "games_presence" ("address");
CREATE INDEX "games_presence_user_id_a5ed0004" ON "games_presence" ("user_id");
CREATE INDEX "games_presence_race_id_b97496d7" ON "games_presence" ("race_id");
CREATE INDEX "games_report_game_id_4974915a" ON "games_report" ("game_id");
CREATE INDEX "games_report_player_id_1263b5b6" ON "games_report" ("player_id");
CREATE INDEX "games_report_race_id_19572c20" ON "games_report" ("race_id");
CREATE INDEX "games_report_reporter_id_cf44d5df" ON "games_report" ("reporter_id");
CREATE INDEX "games_game_daily_id_ebb1771c" ON "games_game" ("daily_id");
CREATE INDEX "games_game_deal_id_86c145d5" ON "games_game" ("deal_id");
CREATE INDEX "games_game_user_id_87854a1d" ON "games_game" ("user_id");
CREATE INDEX "games_game_challenge_id_b6a02276" ON "games_game" ("challenge_id");
CREATE INDEX "open_races" ON "games_race" ("lobby_until") WHERE "closed" = '';
CREATE INDEX "reports_by_status" ON "games_report" ("status", "topic", "id");
CREATE UNIQUE INDEX "one_flag_a_game" ON "games_report" ("game_id") WHERE "topic" = 'flag';
CREATE INDEX "games_result_opponent_id_565ebc03" ON "games_result" ("opponent_id");
CREATE INDEX "games_result_voided_by_id_f454c1c7" ON "games_result" ("voided_by_id");
CREATE INDEX "games_seat_user_id_9fbc01bf" ON "games_seat" ("user_id");
CREATE INDEX "game_deadlines" ON "games_game" ("ends_at") WHERE "time_ms" IS NULL;
CREATE INDEX "open_games_of_deal" ON "games_game" ("deal_id") WHERE "time_ms" IS NULL;
CREATE INDEX "open_games_of_user" ON "games_game" ("user_id", "started_at") WHERE "time_ms" IS NULL;
CREATE UNIQUE INDEX "one_open_attempt" ON "games_game" ("user_id", "daily_id") WHERE ("daily_id" IS NOT NULL AND "status" = 'playing');
CREATE UNIQUE INDEX "one_open_game_alone" ON "games_game" ("user_id") WHERE ("kind" IN ('solo', 'challenge') AND "status" = 'playing');
CREATE INDEX "history" ON "games_result" ("user_id", "rules", "ended_at");
CREATE INDEX "daily_results" ON "games_result" ("user_id", "date") WHERE "date" IS NOT NULL;
CREATE INDEX "voided_results" ON "games_result" ("game_id") WHERE "voided_at" IS NOT NULL;
CREATE INDEX "leaderboard_rivalry_opponent_id_18b242e9" ON "leaderboard_rivalry" ("opponent_id");
CREATE INDEX "ranks" ON "leaderboard_standing" ("board", "order", "user_id") WHERE "listed";
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
COMMIT;
